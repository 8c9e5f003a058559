import { type ApiRequest, apiRequest } from "../../room/api-request.ts";

/**
 * What a page under `/GAME/class` asks as soon as it opens, given the rest of its path. The page's
 * inline script sends it, so that the answer arrives with the code.
 */
export function firstClassRequest([page, ...pass]: readonly string[]): ApiRequest | undefined {
  if (page !== "join")
    return page && pass.length === 0 ? apiRequest("class", "gate", { group: page }) : undefined;
  const [first, invite] = pass;
  if (!first || pass.length > 2) return undefined;
  return apiRequest("class", "enter", invite ? { group: first, invite } : { code: first });
}
