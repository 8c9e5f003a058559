import type { Seat } from "#engine/game.ts";
import { hashText } from "#engine/random.ts";
import { type Card, COLOURS, PACK } from "../rules/cards.ts";
import { number8 } from "../rules/game.ts";
import { cardsIn, type Group, makeGroup } from "../rules/groups.ts";
import type { Move } from "../rules/moves.ts";
import { KINDS, type Phase } from "../rules/phases.ts";
import { type State, startGame } from "../rules/state.ts";
import type { Twist } from "../rules/twists.ts";

/**
 * A moment in a round, with cards written as in `R7 G12 W S`. Each card takes the first copy not
 * yet used, hands first, so the first `R7` is `red-7-1`.
 */
export interface Position {
  readonly hands: readonly string[];
  /** For each seat, its groups, such as `run R3 G4 W B6`. */
  readonly laid?: readonly (readonly string[])[];
  /** Top card last. */
  readonly discards?: string;
  /** The top of the draw pile. Every card not named lies under it. */
  readonly deck?: string;
  readonly turn?: Seat;
  readonly drawn?: boolean;
  readonly completed?: readonly number[];
  readonly scores?: readonly number[];
  readonly keepScore?: boolean;
  readonly undo?: boolean;
  readonly phases?: readonly Phase[];
  readonly twist?: Twist;
}

export function position(wanted: Position): State {
  const { keepScore = false, undo = true, turn: seat = 0, phases, twist } = wanted;
  const options = { keepScore, undo, ...(phases && { phases }), ...(twist && { twists: true }) };
  const state = startGame(options, wanted.hands.length, hashText("position"));
  const pack = [...PACK];
  const hands = wanted.hands.map((hand) => cards(hand, pack));
  const laid = hands.map((_, owner) => (wanted.laid?.[owner] ?? []).map((row) => group(row, pack)));
  const discards = cards(wanted.discards ?? "Y12", pack);
  const deck = [...cards(wanted.deck ?? "", pack), ...pack];
  return {
    ...state,
    standings: hands.map((_, each) => ({
      completed: wanted.completed?.[each] ?? 0,
      score: wanted.scores?.[each] ?? 0,
    })),
    round: {
      ...state.round,
      hands,
      laid,
      discards,
      deck,
      events: [],
      skipsWaiting: [],
      idleTurns: 0,
      ...(twist && { twist }),
      turn: wanted.drawn
        ? { step: "play", seat, drewFrom: "deck", checkpoints: [] }
        : { step: "draw", seat },
    },
  };
}

/** Takes the named cards out of `pack`. */
export function cards(written: string, pack: Card[] = [...PACK]): Card[] {
  return (written.match(/\S+/g) ?? []).flatMap((face) => {
    const index = pack.findIndex((card) => faces([card]) === face);
    if (index === -1) throw new Error(`The pack has no more of ${face}`);
    return pack.splice(index, 1);
  });
}

export function group(written: string, pack?: Card[]): Group {
  const [word, ...rest] = written.split(" ");
  const kind = word === "run" || word === "colour" ? word : "set";
  const made = makeGroup({ kind, size: 1 }, cards(rest.join(" "), pack));
  if (!made.ok) throw new Error(`${written}: ${made.refusal.code}`);
  return made.value;
}

/** A phase written as in `s3 r4 c2`, whether or not it is possible. */
export function phase(written: string): Phase {
  return (written.match(/\S+/g) ?? []).map((need) => ({
    kind: KINDS.find((kind) => kind[0] === need[0]) ?? "set",
    size: Number(need.slice(1)),
  }));
}

export function faces(shown: readonly Card[]): string {
  return shown
    .map((card) => {
      if (card.kind === "number") return `${"RGBY"[COLOURS.indexOf(card.colour)]}${card.number}`;
      return card.kind === "wild" ? "W" : "S";
    })
    .join(" ");
}

/** Plays moves for whichever seat is waited for, and throws if one is refused. */
export function afterMoves(state: State, ...moves: Move[]): State {
  return moves.reduce((before, move) => {
    const played = number8.play(before, number8.waitingFor(before)[0] ?? 0, move, 0);
    if (!played.ok) throw new Error(`${JSON.stringify(move)}: ${played.refusal.code}`);
    return played.value;
  }, state);
}

/** The code that a move is refused with, if it is. */
export function refusalOf(
  state: State,
  move: Move,
  seat = state.round.turn.seat,
): string | undefined {
  const played = number8.play(state, seat, move, 0);
  return played.ok ? undefined : played.refusal.code;
}

/** Draws from the draw pile and throws that card away. */
export function passTurn(state: State): State {
  const card = state.round.deck[0]?.id ?? "";
  return afterMoves(state, { type: "draw", from: "deck" }, { type: "discard", card });
}

export function everyCard({ round }: State): Card[] {
  return round.deck.concat(round.discards, ...round.hands, ...round.laid.map(cardsIn));
}

/** The move that makes a round last longest: pass the discard on, and draw only when due. */
function stallingMove({ round }: State): Move {
  const { turn, hands, discards, idleTurns, order } = round;
  if (turn.step === "play") {
    const card = hands[turn.seat]?.findLast(({ kind }) => kind !== "skip");
    return { type: "discard", card: card?.id ?? "" };
  }
  const mustDraw = idleTurns >= 3 * order.length - 1 || discards.at(-1)?.kind === "skip";
  return { type: "draw", from: mustDraw ? "deck" : "discard" };
}

/** The state after so many stalling moves, or at the round's end if that comes first. */
export function afterStalling(state: State, moves = Number.POSITIVE_INFINITY): State {
  let after = state;
  for (let played = 0; played < moves && after.stage.kind === "playing"; played++) {
    after = afterMoves(after, stallingMove(after));
  }
  return after;
}
