import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { hashText, Random } from "#engine/random.ts";
import {
  bytesSentTo,
  deepFreeze,
  expectSameBytesForWatcher,
  playOut,
} from "#tests/support/play-out.ts";
import { CELLS, cellAlong, cellsOf, lastCellOf } from "./board.ts";
import { game } from "./game.ts";
import { isShowing, isSolved } from "./state.ts";
import { DIFFICULTIES, MODES, SPACERS } from "./variant.ts";

/** Few enough words that blind guesses are often right, and enough to be wrong ten times. */
const LIST = `KELP MAST REEF HULL TIDE OTTER WHARF CORAL PEARL WHALE SHORE
  ANCHOR VOYAGE HARBOR ISLAND PIRATE TURTLE`.split(/\s+/);

/** Every cell, every word of the list, and a clue for each of the six. */
const MOST_MOVES = 144 + LIST.length + 6;

const games = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom(...MODES),
  spacer: fc.constantFrom(...SPACERS),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  crossword: fc.boolean(),
  practice: fc.boolean(),
});

function leadsTo(end, { row, col }) {
  if (end.kind !== "cell") return end.row === row || end.col === col;
  const steps = end.row - row + (end.col - col);
  return (end.row === row || end.col === col) && steps >= 0 && steps < 4;
}

/** Mostly follows the radar, guesses blindly, takes hints, and now and then gives up. */
async function bot(view, random) {
  if (random.below(200) === 0) return { move: { type: "give-up" } };
  if (view.variant.practice && random.below(4) === 0) return { move: { type: "hint" } };
  const tried = [...view.wrongGuesses, ...view.slots.map((slot) => slot.word?.text)];
  if (view.mayGuess && random.below(2) === 0) {
    const text = random.pick(LIST.filter((word) => !tried.includes(word)));
    return { move: { type: "guess", text } };
  }
  const hidden = CELLS.filter(({ row, col }) => view.board[row][col].kind === "hidden");
  const likely = hidden.filter((cell) => view.radar.some((end) => leadsTo(end, cell)));
  return { move: { type: "reveal", cell: random.pick(likely.length > 0 ? likely : hidden) } };
}

const noteOn = (text) => ({
  written: text.toLowerCase(),
  meaning: `a ${text}`,
  clue: `clue ${LIST.indexOf(text)}`,
});

async function play({ seed, ...variant }, afterMove) {
  const words = [4, 5, 6].flatMap((length) =>
    new Random({ seed: hashText(`words ${seed}`) })
      .shuffle(LIST.filter((word) => word.length === length))
      .slice(0, 2),
  );
  // One word has no note, and so no meaning to hint at.
  const notes = Object.fromEntries(words.slice(1).map((text) => [text, noteOn(text)]));
  const options = { variant: { list: "test", ...variant }, words, notes };
  const played = await playOut(game, {
    options,
    seats: 1,
    seed,
    bot,
    limit: MOST_MOVES,
    afterMove,
  });
  return { ...played, options };
}

test("1,000 games all end, in every way, and their journals replay to the same state", async () => {
  const endings = new Set();
  const endsAndReplays = fc.asyncProperty(games, async (plan) => {
    const { state, journal } = await play(plan, deepFreeze);
    const { ending, score } = game.view(state);
    endings.add(ending);
    expect(score).toBeLessThanOrEqual(plan.practice ? 60 : 59);
    expect(game.waitingFor(state)).toEqual([]);
    expect(replay(game, JSON.parse(JSON.stringify(journal)))).toEqual({ ok: true, value: state });
  });
  await fc.assert(endsAndReplays, { seed: 1, numRuns: 1000 });
  expect([...endings].sort()).toEqual(["all-solved", "gave-up", "out-of-guesses"]);
});

test("a refused move changes nothing", async () => {
  const changesNothing = fc.asyncProperty(games, async (plan) => {
    await play(plan, (state) => {
      const before = JSON.stringify(deepFreeze(state));
      const texts = ["SEA", ...state.wrongGuesses, ...state.solved.map(({ text }) => text)];
      const moves = [
        ...state.revealed.slice(-2).map((index) => ({ type: "reveal", cell: CELLS[index] })),
        ...texts.map((text) => ({ type: "guess", text })),
      ];
      expect(moves.filter((move) => game.play(state, 0, move, 0).ok)).toEqual([]);
      expect(JSON.stringify(state)).toBe(before);
    });
  });
  await fc.assert(changesNothing, { seed: 2, numRuns: 100 });
});

/**
 * A game that the player of `state` could not tell from it: hidden letters and notes are others,
 * the words are stored in reverse, and each untouched word lies elsewhere if that is unseen too.
 */
function withOtherSecrets(state) {
  const seen = (cell) => isShowing(state, cell);
  let { hinted } = state;
  const words = state.words.toReversed().map((word, index) => {
    if (isSolved(state, word.text)) return word;
    const text = cellsOf(word)
      .map((cell, n) => (seen(cell) ? word.text[n] : "QJXZÑF"[index]))
      .join("");
    const clue = word.text === state.hinted ? word.clue : `other clue ${index}`;
    if (word.text === state.hinted) hinted = text;
    const other = { ...word, text, written: "other", meaning: "other", clue };
    const moved = elsewhere(other, state.variant.difficulty);
    return [...cellsOf(word), ...cellsOf(moved)].some(seen) ? other : moved;
  });
  return { ...state, words, hinted };
}

/** On Normal a word may turn about its last cell, and on Hard also slide along what the radar shows. */
function elsewhere(word, difficulty) {
  if (difficulty === "easy") return word;
  const end = lastCellOf(word);
  const unshown = word.axis === "row" ? "col" : "row";
  if (difficulty === "hard") end[unshown] = (end[unshown] + 5) % 12;
  const direction = word.direction === "across" ? "down" : "across";
  return { ...word, ...cellAlong({ ...end, direction }, 1 - word.text.length), direction };
}

test("games that differ only in secrets give the same view", async () => {
  const looksTheSame = fc.asyncProperty(games, async (plan) => {
    await play(plan, (state) => {
      if (game.outcome(state)) return;
      const [one, other] = [state, withOtherSecrets(state)].map((each) => game.view(each, 0));
      expect(JSON.stringify(other)).toBe(JSON.stringify(one));
    });
  });
  await fc.assert(looksTheSame, { seed: 3, numRuns: 100 });
});

test("games that differ only in secrets send a seat, or a watcher, the same bytes, refusals included", async () => {
  const sendsTheSame = fc.asyncProperty(games, async (plan) => {
    const { journal, options } = await play(plan);
    const half = journal.slice(0, Math.ceil(journal.length / 2));
    const { value: midway } = replay(game, half);
    const moves = [
      ...half
        .slice(1)
        .map(({ move }) => move)
        .filter((move) => move.type === "reveal"),
      ...(plan.practice ? [] : [{ type: "hint" }]),
      { type: "guess", text: "SEA" },
    ].map((move) => ({ seat: 0, move }));
    const sent = (state, secrets) =>
      bytesSentTo(game, { state, options: { ...options, ...secrets }, seats: 1, seat: 0, moves });
    const words = ["SAIL", "WAVE", "STORM", "OCEAN", "BREEZE", "SAILOR"];
    const others = { words, notes: { SAIL: noteOn("SAIL") } };
    expect(await sent(withOtherSecrets(midway), others)).toBe(await sent(midway, {}));
    const twin = { state: withOtherSecrets(midway), options: { ...options, ...others } };
    await expectSameBytesForWatcher(game, { seats: 1, moves }, { state: midway, options }, twin);
  });
  await fc.assert(sendsTheSame, { seed: 4, numRuns: 100 });
});
