import { InvalidArgumentError } from "commander";
import { day } from "../../contests/calendar.ts";
import { type Contest, contest } from "../../contests/contest.ts";
import { parseGameId } from "../../contests/game-id.ts";

const DATE = /^\d{4}-\d\d?-\d\d?$/;

/** A game ID, a date, or a whole link to either, as the host pasted it. */
export function parseContest(pasted: string): Contest {
  const name = nameIn(pasted.trim());
  if (DATE.test(name)) {
    if (day.safeParse(name).success) return { kind: "daily", date: name };
    throw new InvalidArgumentError("There is no such date. Write it as 2026-03-29.");
  }
  const challenge = contest.safeParse({ kind: "challenge", id: name });
  if (challenge.success) return challenge.data;
  throw new InvalidArgumentError("Give a game ID, a date as 2026-03-29, or a link that has one.");
}

function nameIn(text: string): string {
  const [, id, date] = /[?&]game_id=([\w-]+)|\/daily\/([\d-]+)/.exec(text) ?? [];
  return id ? parseGameId(id) : (date ?? text.replace(/[.,;:!?)]+$/, ""));
}
