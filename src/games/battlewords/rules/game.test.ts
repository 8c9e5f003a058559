import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { hashText, Random } from "#engine/random.ts";
import { bytesSentTo, deepFreeze, playOut } from "#tests/support/play-out.ts";
import { CELLS, cellAlong, cellsOf, lastCellOf } from "./board.ts";
import { game } from "./game.ts";
import { isShowing, isSolved } from "./state.ts";
import { MODES, SPACERS } from "./variant.ts";

/** Few enough words that blind guesses are often right, and enough to be wrong ten times. */
const LIST = `KELP MAST REEF HULL TIDE OTTER WHARF CORAL PEARL WHALE SHORE
  ANCHOR VOYAGE HARBOR ISLAND PIRATE TURTLE`.split(/\s+/);

/** Every cell, six right guesses and ten wrong ones. */
const MOST_MOVES = 144 + 6 + 10;

const games = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom(...MODES),
  spacer: fc.constantFrom(...SPACERS),
});

function leadsTo(end, { row, col }) {
  const steps = end.row - row + (end.col - col);
  return (end.row === row || end.col === col) && steps >= 0 && steps < 4;
}

/** Mostly follows the radar, guesses blindly, and now and then gives up. */
async function bot(view, random) {
  if (random.below(200) === 0) return { move: { type: "give-up" } };
  const tried = [...view.wrongGuesses, ...view.slots.map((slot) => slot.word?.text)];
  if (view.mayGuess && random.below(2) === 0) {
    const text = random.pick(LIST.filter((word) => !tried.includes(word)));
    return { move: { type: "guess", text } };
  }
  const hidden = CELLS.filter(({ row, col }) => view.board[row][col].kind === "hidden");
  const likely = hidden.filter((cell) => view.radar.some((end) => leadsTo(end, cell)));
  return { move: { type: "reveal", cell: random.pick(likely.length > 0 ? likely : hidden) } };
}

async function play({ seed, mode, spacer }, afterMove) {
  const words = [4, 5, 6].flatMap((length) =>
    new Random({ seed: hashText(`words ${seed}`) })
      .shuffle(LIST.filter((word) => word.length === length))
      .slice(0, 2),
  );
  const options = { variant: { list: "test", mode, spacer }, words };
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
    expect(score).toBeLessThanOrEqual(59);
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
 * A game that the player of `state` could not tell from it: every hidden letter is a Q, the words
 * are stored in reverse, and each untouched word turns about its last cell where that is unseen.
 */
function withOtherSecrets(state) {
  const seen = (cell) => isShowing(state, cell);
  const words = state.words.toReversed().map((word) => {
    if (isSolved(state, word.text)) return word;
    const text = cellsOf(word)
      .map((cell, n) => (seen(cell) ? word.text[n] : "Q"))
      .join("");
    const direction = word.direction === "across" ? "down" : "across";
    const start = cellAlong({ ...lastCellOf(word), direction }, 1 - text.length);
    const turned = { ...start, text, direction };
    return [...cellsOf(word), ...cellsOf(turned)].some(seen) ? { ...word, text } : turned;
  });
  return { ...state, words };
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

test("games that differ only in secrets send the same bytes, refusals included", async () => {
  const sendsTheSame = fc.asyncProperty(games, async (plan) => {
    const { journal, options } = await play(plan);
    const half = journal.slice(0, Math.ceil(journal.length / 2));
    const { value: midway } = replay(game, half);
    const moves = [
      ...half
        .slice(1)
        .map(({ move }) => move)
        .filter((move) => move.type === "reveal"),
      { type: "guess", text: "SEA" },
    ].map((move) => ({ seat: 0, move }));
    const sent = (state, words) =>
      bytesSentTo(game, { state, options: { ...options, words }, seats: 1, seat: 0, moves });
    const otherWords = ["SAIL", "WAVE", "STORM", "OCEAN", "BREEZE", "SAILOR"];
    expect(await sent(withOtherSecrets(midway), otherWords)).toBe(
      await sent(midway, options.words),
    );
  });
  await fc.assert(sendsTheSame, { seed: 4, numRuns: 100 });
});
