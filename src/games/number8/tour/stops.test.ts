import { describe, expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { changesOf, findGame } from "#tests/support/number8/tour.ts";
import { number8 } from "../rules/game.ts";
import { playStop } from "../testing/tour-player.ts";
import { auditGame } from "../ui/check/audit.ts";
import { factsOfGame, optionsAt, plainJournal, tourGame } from "./game.ts";
import { starsWon } from "./progress.ts";
import { STOPS } from "./stops.ts";

const MOST_GAMES = 150;

describe.each(STOPS)("$id", (stop) => {
  test("is a game that the rules allow, with three different stars, of which winning is the first", () => {
    expect(tourGame.options.safeParse(optionsAt(stop)).success).toBe(true);
    expect(new Set(stop.regulars.map(({ character }) => character)).size).toBe(
      stop.regulars.length,
    );
    expect(new Set(stop.feats.map(({ kind }) => kind)).size).toBe(3);
    expect(stop.feats[0].kind).toBe("win");
  });

  // Hard thinks too slowly for a test, so Medium plays for it. The benchmark has the real rivals.
  test("can give all its stars in one game", async () => {
    const regulars = stop.regulars.map((regular) =>
      regular.level === "hard" ? { ...regular, level: "medium" } : regular,
    );
    const player = { level: "medium", character: "lisa" };
    let stars = [];
    for (let game = 0; game < MOST_GAMES && stars.length < 3; game++) {
      const { state } = await playStop({ ...stop, regulars }, player, `stars ${game}`);
      stars = starsWon(stop, factsOfGame(state));
    }
    expect(stars).toHaveLength(3);
  });
});

test("a stop with no Event is dealt just as any game with that seed", () => {
  const seed = hashText("deal");
  const { round } = tourGame.setup(optionsAt(STOPS[0]), 2, seed);
  expect(round).toEqual(number8.setup({ keepScore: false, undo: false }, 2, seed).round);
});

test("a stop's Event holds in every round, and its game passes the check", async () => {
  const changes = changesOf(await findGame("treehouse", (stars) => stars.includes("win")));
  const states = changes.map(({ room }) => room.table.state);
  const twists = states.filter(({ tied }) => tied.length === 0).map(({ round }) => round.twist);
  expect(new Set(twists)).toEqual(new Set(["donut-day"]));

  const { state, seedHash } = changes.at(-1).room.table;
  expect(factsOfGame(state).rounds).toHaveLength(state.roundNumber);
  const journal = plainJournal(changes.map(({ line }) => line));
  expect(auditGame(number8.view(state, 0), seedHash, journal).fault).toBeUndefined();
});
