import Cookies from "js-cookie";
import { playerName } from "#engine/name.ts";
import { isOutlived } from "./deletion.ts";

const COOKIE = "rumpus-name";

/** The name last played under in this browser, or nothing. */
export function recallName(): string {
  return playerName.safeParse(Cookies.get(COOKIE)).data ?? "";
}

export function rememberName(name: string): void {
  if (!isOutlived()) Cookies.set(COOKIE, name, { expires: 365, sameSite: "lax" });
}

export function forgetName(): void {
  Cookies.remove(COOKIE);
}
