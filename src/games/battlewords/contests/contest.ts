import * as z from "zod/mini";
import { day } from "#engine/dates.ts";

/** Rumpus's IDs have 8 letters and digits. The original game's may also have `-` and `_`. */
export const gameId = z.string().check(z.regex(/^[\w-]{1,32}$/));

const challenge = z.object({ kind: z.literal("challenge"), id: gameId });
const daily = z.object({ kind: z.literal("daily"), date: day });

/** Six words that the server holds, and that many people play. */
export const contest = z.discriminatedUnion("kind", [challenge, daily]);

/** What has a leaderboard: a contest, or the week of dailies that holds a date. */
export const league = z.discriminatedUnion("kind", [
  challenge,
  daily,
  z.object({ kind: z.literal("week"), date: day }),
]);

export type Contest = z.infer<typeof contest>;
export type League = z.infer<typeof league>;

/** The fields by which a request can name what it is about. */
export interface Subject {
  readonly id?: string;
  readonly contest?: Contest;
  readonly league?: League;
}

export function leagueOf({ id, contest, league }: Subject): League | undefined {
  return league ?? contest ?? (id === undefined ? undefined : { kind: "challenge", id });
}
