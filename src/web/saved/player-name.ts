import Cookies from "js-cookie";
import { playerName } from "#engine/name.ts";

const COOKIE = "rumpus-name";

/** The name last played under in this browser, or nothing. */
export function recallName(): string {
  return playerName.safeParse(Cookies.get(COOKIE)).data ?? "";
}

export function rememberName(name: string): void {
  Cookies.set(COOKIE, name, { expires: 365, sameSite: "lax" });
}
