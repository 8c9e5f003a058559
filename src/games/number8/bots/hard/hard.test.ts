import { describe, expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { number8 } from "../../rules/game.ts";
import { afterMoves, cards, faces, position } from "../../testing/position.ts";
import { cardMoved, cheapest } from "../choice.ts";
import { thinkHard } from "./hard.ts";

const PAIRS = "R1 G1 R2 G2";
/** Only its size is seen. */
const RIVAL = "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10";
const DOWN = ["set R5 G5 B5"];

const took = (face) => ({ type: "took", seat: 1, card: cards(face)[0] });
const threw = (face, seat = 1) => ({ type: "threw", seat, card: cards(face)[0] });
const drew = { type: "drew", seat: 1 };

/** Seat 0's move, which the rules must allow, with the face of the card that it moves. */
function choice({ hand, others = [RIVAL], events = [], skipsWaiting = [], ...rest }) {
  const dealt = position({ hands: [hand, ...others], drawn: true, ...rest });
  const state = { ...dealt, round: { ...dealt.round, skipsWaiting } };
  const view = { ...number8.view(state, 0), events };
  const { move } = cheapest(thinkHard(view, new Random({ seed: hashText("hard") })));
  const after = afterMoves(state, move);
  const card = cardMoved(view, move);
  return { ...move, face: card && faces([card]), laid: after.round.laid[0] };
}

describe("drawing", () => {
  const from = (moment) => choice({ ...moment, drawn: false }).from;

  test.for([
    ["B2", "discard"],
    ["W", "discard"],
    ["B9", "deck"],
    ["S", "deck"],
  ])("holding two pairs, with %s on the pile, it draws from the %s", ([discards, pile]) => {
    expect(from({ hand: PAIRS, discards })).toBe(pile);
  });

  test("it passes a card that helps less than a draw would", () => {
    const hand = "R1 G1 B1 R3 R4 R6 R7 R8 R9 R11";
    expect(from({ hand, discards: "G9 G9 B9 B9 R9 Y9" })).toBe("deck");
  });

  test("after laying down it takes only what will hit", () => {
    expect(from({ hand: "R1 G1", laid: [DOWN], discards: "Y5" })).toBe("discard");
    expect(from({ hand: "R1 G1", laid: [DOWN], discards: "B1" })).toBe("deck");
  });

  test("it follows a phase that mixes colours with numbers", () => {
    const phases = [
      [
        { kind: "colour", size: 4 },
        { kind: "set", size: 3 },
      ],
    ];
    const moment = { hand: "R1 R4 R6 G9 B9 G12", phases };
    expect(from({ ...moment, discards: "R11" })).toBe("discard");
    expect(from({ ...moment, discards: "B11" })).toBe("deck");
    expect(choice(moment).face).toBe("G12");
  });
});

describe("counting cards", () => {
  test("it gives up the pair whose other cards have gone", () => {
    const moment = { hand: `${PAIRS} R3 G3`, discards: "B2 B2 Y2 R2 G2" };
    expect(choice(moment).face).toMatch(/2$/);
  });

  test("it keeps the run that is open at both ends", () => {
    const moment = { hand: "R12 G12 B12 R1 G2 B3 R6 G7 B8", completed: [1, 1] };
    expect(choice(moment).face).toMatch(/^.[123]$/);
  });

  test("it keeps a card that will hit on its own phase", () => {
    const moment = { hand: "R1 G1 B1 R1 R2 G2 R9", others: [RIVAL], completed: [0, 6] };
    expect(choice(moment).face).toBe("R9");
  });

  test("once down, it keeps the card just beyond the end of a run", () => {
    const moment = { hand: "R8 G11 B12", laid: [["run R3 G4 B5 R6"]] };
    expect(choice(moment).face).not.toBe("R8");
  });
});

describe("starving the next player", () => {
  const hand = "R1 G1 B1 R2 G2 R12 R9";

  test("it keeps the number that they took", () => {
    const moment = (face) => ({
      hand,
      others: [`${face} ${RIVAL.slice(3)}`],
      events: [took(face)],
    });
    expect(choice(moment("B12")).face).toBe("R9");
    expect(choice(moment("B9")).face).toBe("R12");
  });

  test("it throws the number that they threw, or passed", () => {
    for (const [shown, safe] of [
      ["B9", "R9"],
      ["B12", "R12"],
    ]) {
      expect(choice({ hand, events: [drew, threw(shown)] }).face).toBe(safe);
      expect(choice({ hand, events: [threw(shown, 0), drew] }).face).toBe(safe);
    }
  });

  test("it hands no hit to a player who is nearly out", () => {
    const moment = (set) => ({ hand, others: ["Y3"], laid: [[], [set]] });
    expect(choice(moment("set G12 B12 W")).face).toBe("R9");
    expect(choice(moment("set G9 B9 W")).face).toBe("R12");
  });
});

test("it breaks up its phase rather than hand over the card that ends the round", () => {
  const moment = { hand: "R1 G1 B1 R2 G2 R9", others: ["Y3"], laid: [[], ["set G9 B9 W"]] };
  expect(choice(moment).face).not.toBe("R9");
});

test("it starves whoever can take its discard, when the next player will lose their turn", () => {
  const moment = (set) => ({
    hand: "R1 G1 B1 R2 G2 R12 R9",
    others: [RIVAL, "B3"],
    laid: [[], [], [set]],
    skipsWaiting: [1],
  });
  expect(choice(moment("set G12 B12 W")).face).toBe("R9");
  expect(choice(moment("set G9 B9 W")).face).toBe("R12");
});

describe("once down", () => {
  const ALLY = { hand: "R5 R9 G11 B1", others: ["B3", RIVAL], laid: [DOWN, ["set R7 G7 B7"]] };

  test("it lets another player go out, to hold back one who is not down", () => {
    expect(choice(ALLY)).toMatchObject({ type: "discard", face: "R5" });
  });

  test.for([
    ["it can go out itself", { hand: "R5 R9" }],
    ["they would not go out", { others: ["B3 B4", RIVAL] }],
    ["everyone is down", { others: ["B3"] }],
    ["its cards would cost points", { keepScore: true }],
    ["going out earns a phase", { twist: "lottery" }],
    ["they cannot take the card", { twist: "blackout" }],
    ["they cannot hit the card", { twist: "spite-fence" }],
  ])("it hits instead when %s", ([, change]) => {
    expect(choice({ ...ALLY, ...change })).toMatchObject({ type: "hit", face: "R5" });
  });

  const WILD = { hand: "W R11 G12", laid: [["run R3 G4 B5 R6"]] };

  test("it keeps a Wild that could join a later card to a run", () => {
    expect(choice(WILD).type).toBe("discard");
  });

  test.for([
    ["that joins a card now", { hand: "W R8 R11 G12" }],
    ["that takes it out", { hand: "W R11" }],
    ["there is no run", { laid: [DOWN] }],
    ["it would cost points", { keepScore: true }],
  ])("it hits the Wild when %s", ([, change]) => {
    expect(choice({ ...WILD, ...change })).toMatchObject({ type: "hit", face: "W" });
  });
});

describe("laying down", () => {
  const GAPPED = { hand: "R3 G4 W R6 R11 G11 B11 R8 G9 B1 G1", completed: [1, 1] };

  test("of two runs, it lays the one that can grow both ways", () => {
    const moment = { hand: "R1 G2 B3 R4 R7 G8 B9 R10 R12 G12 B12", completed: [1, 1] };
    expect(choice({ ...moment, keepScore: true }).laid[0].from).toBe(7);
  });

  test("against one rival it waits while a draw could still free its Wild", () => {
    expect(choice({ ...GAPPED, completed: [1, 6] }).type).toBe("discard");
  });

  test.for([
    ["the rival is down", { laid: [[], DOWN] }],
    ["cards in hand cost points", { keepScore: true }],
    ["there are more rivals", { others: [RIVAL, "B2"] }],
    ["the draw pile has run out", { events: [{ type: "refilled" }] }],
    ["it wins the game", { phases: [[{ kind: "run", size: 4 }]], completed: [0, 0] }],
  ])("it does not wait when %s", ([, change]) => {
    expect(choice({ ...GAPPED, completed: [1, 6], ...change }).type).toBe("lay");
  });

  test("under Keep score it sheds its dearest card", () => {
    const moment = { hand: "R2 G11 B7", others: ["Y3"], laid: [DOWN, ["set R8 G8 B8"]] };
    expect(choice({ ...moment, keepScore: true }).face).toBe("G11");
  });
});

describe("Skips", () => {
  const hand = `${PAIRS} R9 S`;
  const FOUR = { hand, others: [RIVAL, "B1 B2 B3 B4", "B6 B7 B8 B9"], completed: [0, 1, 2, 1] };

  test("against one rival it throws a Skip at once", () => {
    expect(choice({ hand })).toMatchObject({ face: "S", target: 1 });
  });

  test("it skips the leader, unless somebody threatens to go out", () => {
    expect(choice(FOUR)).toMatchObject({ face: "S", target: 2 });
    const downWith = (held) => ({
      hand: `${hand} B1`,
      others: ["B8 B9 B10 B11", RIVAL, held],
      laid: [[], ["set R12 G12 B12"], [], DOWN],
    });
    expect(choice(downWith("B6"))).toMatchObject({ face: "S", target: 3 });
    expect(choice(downWith("B6 B7 G6 G7"))).toMatchObject({ face: "S", target: 2 });
  });

  test("it keeps a Skip while the leader already has one waiting", () => {
    expect(choice({ ...FOUR, skipsWaiting: [2] }).face).toBe("R9");
  });

  test("it does not break up its phase to keep a Skip", () => {
    expect(choice({ ...FOUR, hand: `${PAIRS} S`, skipsWaiting: [2] }).face).toBe("S");
  });

  test("nor does it when the rival who cannot be named is about to win", () => {
    const moment = { ...FOUR, hand: `${PAIRS} S`, completed: [0, 0, 7, 0], skipsWaiting: [2] };
    expect(choice(moment).face).toBe("S");
  });

  test("once down itself, it skips the leader of those who are not", () => {
    const moment = { ...FOUR, hand: "R9 R10 S", laid: [DOWN, [], [], ["set R7 G7 W"]] };
    expect(choice(moment)).toMatchObject({ face: "S", target: 2 });
  });

  test("a Skip that bites nobody is still the safest discard", () => {
    expect(choice({ hand, twist: "snow-day" }).face).toBe("S");
  });
});
