// Checked by `npm run types`, which fails if a line that expects an error compiles.

import type { Game } from "./game.ts";
import type { Kit } from "./kit.ts";
import type { Policy } from "./policy.ts";

declare const game: Game;
const standIn = { bot: "easy" };
const sendAway = (): boolean => true;
const duel = {
  seats: { fewest: 2, most: 2 },
  start: "when-full",
  leaving: "ends-game",
  rematch: "anyone",
} as const;
const group = { ...duel, seats: { fewest: 2, most: 6 }, start: "by-host" } as const;
const solo = { ...duel, seats: { fewest: 1, most: 1 }, leaving: "never" } as const;

[
  { ...duel, host: { sendAway, switches: ["hints"] } },
  { ...duel, leaving: "bot-takes-over", standIn, host: { switches: ["hints"] } },
  { ...group, host: { seatBots: true } },
  { ...solo, rematch: "never" },
  // @ts-expect-error: no bot is named to take over.
  { ...group, leaving: "bot-takes-over" },
  // @ts-expect-error: the game ends, so the stand-in would never play.
  { ...group, standIn },
  // @ts-expect-error: the game is dealt before the host could seat a bot.
  { ...duel, host: { seatBots: true } },
  // @ts-expect-error: there may be several guests.
  { ...duel, seats: group.seats, host: { sendAway } },
  // @ts-expect-error: a room that takes only moves cannot take a request for a rematch.
  { ...solo, rematch: "anyone" },
  // @ts-expect-error: one player could hold the other for ever.
  { ...duel, leaving: "never", rematch: "never" },
] satisfies Policy[];

[
  { game, policy: { ...duel, host: { sendAway } } },
  // @ts-expect-error: there is no bot to stand in.
  { game, policy: { ...group, leaving: "bot-takes-over", standIn } },
  // @ts-expect-error: there is no bot to seat.
  { game, policy: { ...group, host: { seatBots: true } } },
] satisfies Kit[];
