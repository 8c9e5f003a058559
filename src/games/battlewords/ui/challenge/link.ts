import type { Challenge } from "../../contests/responses.ts";
import { CHALLENGE_QUERY } from "../contest/address.ts";

/** The shorter of a challenge's two addresses, since a class may have to type it. */
export function linkTo({ id, link }: Pick<Challenge, "id" | "link">): string {
  return link ?? `${location.origin}/?${CHALLENGE_QUERY}=${id}`;
}
