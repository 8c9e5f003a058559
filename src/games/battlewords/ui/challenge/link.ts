import type { Challenge } from "../../contests/answers.ts";
import { pathOf } from "../contest/address.ts";

export function linkTo({ id, link }: Pick<Challenge, "id" | "link">): string {
  return link ?? location.origin + pathOf({ kind: "challenge", id });
}
