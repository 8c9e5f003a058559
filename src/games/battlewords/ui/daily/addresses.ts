import type { Day } from "../../contests/calendar.ts";

/** Within the game's own address. */
export const DAILY = "/daily";
export const ARCHIVE = `${DAILY}/archive`;

export function addressOf(date: Day): string {
  return `${DAILY}/${date}`;
}
