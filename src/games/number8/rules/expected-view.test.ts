import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { plainMove } from "../testing/plain-player.ts";
import { position } from "../testing/position.ts";
import { foresee, isCardOnItsWay } from "./expected-view.ts";
import { number8 } from "./game.ts";
import { mayTake } from "./turn.ts";
import { TWISTS } from "./twists.ts";

/** Plays to win, and now and then takes a move back or tries one that may be illegal. */
function eager(view, random) {
  const card = random.pick(view.hand).id;
  const seat = random.below(view.players.length);
  const tries = [
    { type: "undo" },
    { type: "draw", from: "discard" },
    { type: "discard", card, target: seat },
    { type: "hit", card, owner: seat, group: 0 },
    { type: "lay", groups: [[card]] },
  ];
  return random.below(5) === 0 ? random.pick(tries) : plainMove(view, random);
}

/** Never lays down, so that the round ends in a standstill or with the draw pile used up. */
const stalling = (from) => (view, random) => {
  if (view.turn.step === "draw") {
    return { type: "draw", from: mayTake(view.discards.at(-1), view.twist) ? from : "deck" };
  }
  const { id, kind } = random.pick(view.hand);
  return {
    type: "discard",
    card: id,
    target: kind === "skip" ? view.turn.skipTargets[0] : undefined,
  };
};

/** What the real view says of all that the expected one claims. */
function claimedOf(real, before, move) {
  const claimed = { ...real, turn: { ...real.turn, canUndo: undefined } };
  if (move.from === "deck") {
    claimed.hand = real.hand.slice(0, -1);
    claimed.events = real.events.with(-1, { type: "drew", seat: real.seat });
  }
  if (real.stage.kind === "playing") return claimed;
  const players = real.players.map((player, seat) => {
    const { completed, score } = before.players[seat];
    return { ...player, completed, score };
  });
  return { ...claimed, players, stage: before.stage, tied: before.tied, seed: undefined };
}

/** Plays a round, checks what is foreseen of every move, and gives the way that it ended. */
function checkRound(options, seats, player) {
  const seed = hashText(`${options.fixedTwist} ${seats}`);
  const random = new Random({ seed });
  let state = number8.setup(options, seats, seed);
  while (state.stage.kind === "playing") {
    const { seat } = state.round.turn;
    const view = JSON.parse(JSON.stringify(number8.view(state, seat)));
    const move = player(view, random);
    const played = number8.play(state, seat, move);
    const foreseen = foresee(view, move);
    if (played.ok) state = played.value;

    if (move.type === "undo") expect(foreseen).toBeUndefined();
    else if (!played.ok) expect(foreseen).toEqual(played);
    else {
      const real = number8.view(state, seat);
      const { turn } = foreseen.value;
      const shown = { ...foreseen.value, turn: { ...turn, canUndo: undefined } };
      expect(JSON.stringify(shown)).toBe(JSON.stringify(claimedOf(real, view, move)));
      if (turn.canUndo) expect(real.turn.canUndo).toBe(true);
    }
  }
  return state.stage.summary.ending.kind;
}

test("what a player foresees is what happens, under every twist and however a round ends", () => {
  const endings = [undefined, ...TWISTS].flatMap((fixedTwist) => {
    const options = { keepScore: true, undo: true, fixedTwist };
    const sudden = { ...options, keepScore: false, phases: [[{ kind: "set", size: 3 }]] };
    return [
      ...[2, 3, 5].map((seats) => checkRound(options, seats, eager)),
      checkRound(sudden, 4, eager),
      checkRound(options, 3, stalling("discard")),
      checkRound(options, 6, stalling("deck")),
    ];
  });
  expect(new Set(endings)).toEqual(
    new Set(["went-out", "laid-last-phase", "standstill", "deck-ran-out"]),
  );
});

test("nothing more is foreseen until a drawn card is known", () => {
  const view = number8.view(position({ hands: ["R1", "G2"] }), 0);
  const drawn = foresee(view, { type: "draw", from: "deck" }).value;
  expect([view, drawn].map(isCardOnItsWay)).toEqual([false, true]);
  expect(foresee(drawn, { type: "discard", card: view.hand[0].id })).toBeUndefined();
});
