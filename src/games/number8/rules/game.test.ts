import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { hashText, Random } from "#engine/random.ts";
import {
  bytesSentTo,
  deepFreeze,
  expectSameBytesForWatcher,
  playOut,
} from "#tests/support/play-out.ts";
import { chooseMove, standInBot } from "../bots/medium.ts";
import { afterMoves, everyCard } from "../testing/position.ts";
import { withOtherSecrets } from "../testing/secrets.ts";
import { PACK } from "./cards.ts";
import { number8 } from "./game.ts";
import { makeGroup } from "./groups.ts";

const TABLES = [2, 3, 4, 5, 6].flatMap((seats) =>
  [false, true].map((keepScore) => ({ seats, keepScore })),
);
const GAMES_A_TABLE = 100;
const PLACE_IN_PACK = new Map(PACK.map((card, i) => [card, i]));

/** Runs after every move of every game, so it throws for itself rather than call `expect`. */
function checkPack(state) {
  const cards = everyCard(state);
  const found = new Uint8Array(PACK.length);
  for (const card of cards) found[PLACE_IN_PACK.get(card)] = 1;
  if (cards.length !== 108 || found.includes(0)) throw new Error("A card was lost or copied");
}

describe.for(TABLES)("$seats bots, keeping score: $keepScore", ({ seats, keepScore }) => {
  test(`${GAMES_A_TABLE} games end, with 108 cards throughout, and replay to the same state`, async () => {
    for (let game = 0; game < GAMES_A_TABLE; game++) {
      const { state, journal } = await playOut(number8, {
        options: { keepScore, undo: false },
        seats,
        seed: `${seats} ${keepScore} ${game}`,
        bot: standInBot,
        limit: 5000,
        afterMove: checkPack,
      });
      const [winner] = number8.outcome(state).winners;
      expect(state.standings[winner].completed).toBe(8);
      expect(replay(number8, journal).value).toEqual(state);
    }
  });
});

/** A game that bots have played so many moves of, stopped short of its end. */
const midGame = fc
  .record({ table: fc.constantFrom(...TABLES), seed: fc.nat(), moves: fc.nat(200) })
  .map(({ table: { seats, keepScore }, seed, moves }) => {
    let state = number8.setup({ keepScore, undo: true }, seats, hashText(`${seed}`));
    for (let played = 0; played < moves; played++) {
      const next = afterMoves(state, botMove(state));
      if (number8.outcome(next)) break;
      state = next;
    }
    return state;
  });

function botMove(state) {
  return chooseMove(number8.view(state, number8.waitingFor(state)[0]));
}

/** A move of any kind, mostly with the player's own cards, so that a fair share are legal. */
function wildGuess(state, random) {
  const hand = state.round.hands[state.round.turn.seat];
  const card = () => random.pick(hand.length > 0 && random.below(8) > 0 ? hand : PACK).id;
  const row = () => Array.from({ length: random.below(5) }, card);
  const end = random.pick([undefined, "low", "high"]);
  return random.pick([
    botMove(state),
    { type: "draw", from: random.pick(["deck", "discard"]) },
    { type: "lay", groups: Array.from({ length: random.below(4) }, row) },
    { type: "hit", card: card(), owner: random.below(7), group: random.below(3), end },
    { type: "discard", card: card(), target: random.pick([undefined, random.below(7)]) },
    { type: "undo" },
    { type: "ready" },
  ]);
}

test("random moves, legal or not, never alter a state, lose a card or spoil a group", () => {
  fc.assert(
    fc.property(midGame, fc.nat(), (start, seed) => {
      const random = new Random({ seed: hashText(`${seed}`) });
      let state = start;
      for (let tries = 0; tries < 200 && !number8.outcome(state); tries++) {
        const seat = random.below(5) > 0 ? number8.waitingFor(state)[0] : random.below(7);
        const played = number8.play(deepFreeze(state), seat, wildGuess(state, random), 0);
        if (!played.ok) continue;
        expect(number8.waitingFor(state)).toContain(seat);
        state = played.value;
        checkPack(state);
        for (const group of state.round.laid.flat()) {
          expect(makeGroup({ kind: group.kind, size: 2 }, group.cards).value).toEqual(group);
        }
      }
    }),
    { seed: 8, numRuns: 100 },
  );
});

test("games that differ only in secrets send a seat the same bytes", async () => {
  await fc.assert(
    fc.asyncProperty(midGame, async (state) => {
      const seats = state.standings.length;
      const mover = state.round.turn.seat;
      const seat = (mover + 1) % seats;
      const twin = withOtherSecrets(state, seat);
      const moves = [
        { seat, move: { type: "draw", from: "deck" } },
        { seat: mover, move: { type: "draw", from: "deck" } },
        { seat, move: { type: "discard", card: state.round.hands[mover][0]?.id ?? "wild-1" } },
      ];
      const sent = (from) =>
        bytesSentTo(number8, { state: from, options: state.options, seats, seat, moves });
      expect(number8.view(twin, seat)).toStrictEqual(number8.view(state, seat));
      expect(number8.view(twin)).toStrictEqual(number8.view(state));
      expect(await sent(twin)).toBe(await sent(state));
    }),
    { seed: 8, numRuns: 100 },
  );
});

test("games that differ in every hand and in the draw pile send a watcher the same bytes", async () => {
  await fc.assert(
    fc.asyncProperty(midGame, async (state) => {
      const moves = [{ seat: state.round.turn.seat, move: { type: "draw", from: "deck" } }];
      const shared = { options: state.options, seats: state.standings.length, moves };
      const twin = withOtherSecrets(state, undefined);
      await expectSameBytesForWatcher(number8, shared, { state }, { state: twin });
    }),
    { seed: 8, numRuns: 100 },
  );
});
