import * as z from "zod/mini";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { takeEarlyResponse } from "../arrival/head-start.ts";
import { makeObservable } from "../state/observable.ts";
import { apiRequest, sendApiRequest } from "./api-request.ts";

/** The status of a deletion that is done, but that the site's backup does not have yet. */
const ACCEPTED = 202;

/** The page that asked may be gone with what it deleted, so the site's frame tells of this. */
export const hasUnsavedRemoval = makeObservable(false);

const OUTAGES = ["no-server", "server-trouble", "too-many"];

const refusalBody = z.object({
  refusal: z.object({
    code: z.string(),
    data: z.optional(z.record(z.string(), z.union([z.string(), z.number()]))),
  }),
});

/**
 * Posts to an API route of a game, or of a part of the site such as `player`. It never rejects: an
 * unreachable server is a refusal too.
 */
export async function callApi<Answer extends object>(
  owner: string,
  route: string,
  body: unknown,
): Promise<Result<Answer>> {
  try {
    const request = apiRequest(owner, route, body);
    const response = await (takeEarlyResponse(request.url, request.body) ??
      sendApiRequest(request));
    const answer = await response.json();
    if (response.status === ACCEPTED) hasUnsavedRemoval.set(true);
    if (response.ok) return accept(answer);
    const { refusal } = refusalBody.parse(answer);
    // The server gives this code for any failure of its own, even on a route that saves nothing.
    return refusal.code === "not-saved" ? refuse("server-trouble") : { ok: false, refusal };
  } catch {
    return refuse("no-server");
  }
}

/** Whether the server failed to deal with a request, which says nothing about what was asked. */
export function isOutage({ code }: Refusal): boolean {
  return OUTAGES.includes(code);
}
