// Plays a standard board from the view and the word list alone. A word scores its length plus its
// hidden letters, so the whole game is to see as few letters as possible.

import { CELLS, type Cell } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import { WRONG_GUESS_LIMIT } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { costOfGuessing, costsOfReveals, type Prices, type Reveal } from "./cost.ts";
import { type Lead, leadsIn, openingsIn } from "./leads.ts";
import { chanceOfAny, likeliestWords, type Model, modelOf } from "./model.ts";
import { hiddenLengths } from "./places.ts";
import type { WordList } from "./word-list.ts";

/** A guess that is this likely is made even with the last try. */
export const CERTAIN = 0.99;

/** The solver asks the model before every move, and plays as well from a smaller sample. */
const MOST_STEPS = 5000;

/** Less likely places are left out of the search. */
const NEGLIGIBLE = 0.002;

// These were tuned by playing, on other boards than the benchmark's.
/** What a try is worth, in points, when there is one for each other word that is in doubt. */
const PRICE_OF_A_TRY = 0.35;
/** With more candidates than this, a word will want its full share of tries. */
const FULL_DOUBT = 5;
/** With more candidates than this, a word will need another letter, which will earn a guess. */
const NEEDS_A_LETTER = 8;
/** In Too Easy, right guesses use up earned guesses too, so they are scarcer. */
const LEAST_PRICE_OF_NEXT_GUESS = { classic: 0.05, "too-easy": 0.3 } as const;
/** A lead that loses more than this by a reveal waits, and another word is opened. */
const MOST_LOSS = 0.15;

interface Plan extends Lead {
  /** Its best reveal, if any of the list's words fit. */
  readonly reveal?: Reveal;
  /** How much cheaper it is to guess first. At zero, a letter is the best start. */
  readonly gainOfGuessing: number;
}

/** The solver's move in a game that is not over. The same view always gives the same move. */
export function nextMove(view: View, words: WordList): Move {
  const model = modelOf(view, words, MOST_STEPS).filter(({ chance }) => chance > NEGLIGIBLE);
  const faces = view.board.flat();
  const hidden = new Set(faces.flatMap(({ kind }, cell) => (kind === "hidden" ? [cell] : [])));
  const leads = leadsIn(model, hidden);
  const unopened = Math.max(0, hiddenLengths(view).length - leads.length);
  const prices = pricesFor(view, leads, unopened);
  const plans = leads.map((lead) => planFor(lead, hidden, prices));

  const text = view.mayGuess ? chooseGuess(view, plans, hidden, prices) : undefined;
  if (text) return { type: "guess", text };

  // A letter earns a guess at any word, so a word that is ready waits for one that another needs.
  const [neediest] = plans
    .flatMap(({ reveal, gainOfGuessing }) => (reveal ? [{ ...reveal, loss: gainOfGuessing }] : []))
    .sort((one, other) => one.loss - other.loss || one.cost - other.cost);
  const shouldOpen = unopened > 0 && (!neediest || neediest.loss > MOST_LOSS);
  const unclaimed = model.filter((place) => !leads.some(({ places }) => places.includes(place)));
  const [opening] = shouldOpen ? openingsIn(unclaimed, hidden, words) : [];
  const cell = opening ?? neediest?.cell ?? likeliestCell(model, hidden);
  return { type: "reveal", cell: CELLS[cell] as Cell };
}

/** How many more guesses can be wrong without ending the game. */
export function spareTries(view: View): number {
  if (view.variant.practice) return Number.POSITIVE_INFINITY;
  return WRONG_GUESS_LIMIT - 1 - view.wrongGuesses.length;
}

/** A try is dearer the fewer there are for each other word that is still in doubt. */
function pricesFor(view: View, leads: readonly Lead[], unopened: number): Prices {
  const counts = leads.map(({ candidates }) => Math.max(1, candidates.length));
  const inDoubt = counts.reduce(
    (sum, count) => sum + Math.min(1, (count - 1) / (FULL_DOUBT - 1)),
    unopened,
  );
  const needingLetters = unopened + counts.filter((count) => count > NEEDS_A_LETTER).length;
  const earners = 1 + 2 * needingLetters;
  const spare = spareTries(view);
  return {
    wrongGuess: spare > 0 ? (PRICE_OF_A_TRY * Math.max(0, inDoubt - 1)) / spare : 1 / (1 - CERTAIN),
    nextGuess: Math.min(1, LEAST_PRICE_OF_NEXT_GUESS[view.variant.mode] + 1 / (earners * earners)),
  };
}

function planFor(lead: Lead, hidden: ReadonlySet<number>, prices: Prices): Plan {
  const reveal = cheapest(costsOfReveals(lead.candidates, hidden, prices));
  const gain = reveal ? reveal.cost - costOfGuessing(lead.candidates, reveal.cost, prices) : 0;
  return { ...lead, reveal, gainOfGuessing: Math.max(0, gain) };
}

function chooseGuess(
  view: View,
  plans: readonly Plan[],
  hidden: ReadonlySet<number>,
  prices: Prices,
): string | undefined {
  const ready = plans.filter(({ gainOfGuessing }) => gainOfGuessing > 0);
  const ranked = likeliestWords(ready.flatMap(({ places }) => places));
  const [best] = ranked;
  if (!best || best.chance >= CERTAIN) return best?.text;
  if (spareTries(view) === 0) return undefined;
  // Of equally likely words, try the one that leaves the rest easiest to tell apart.
  const ties = ranked
    .filter(({ chance }) => chance > CERTAIN * best.chance)
    .map(({ text }) => text);
  const { candidates = [] } =
    ready.find((plan) => plan.candidates.some(({ text }) => text === best.text)) ?? {};
  const tries = candidates
    .filter(({ text }) => ties.includes(text))
    .map(({ text }) => {
      const rest = candidates.filter((other) => other.text !== text);
      return { text, cost: cheapest(costsOfReveals(rest, hidden, prices))?.cost ?? 0 };
    });
  return cheapest(tries)?.text;
}

/** For a word that is not on the list, which can only be spelled out. */
function likeliestCell(model: Model, hidden: ReadonlySet<number>): number {
  const choices = [...hidden].map((cell) => ({
    cell,
    cost: -chanceOfAny(model.filter(({ cells }) => cells.includes(cell))),
  }));
  return cheapest(choices)?.cell ?? 0;
}

/** The first, among equals. */
function cheapest<Choice extends { readonly cost: number }>(
  choices: readonly Choice[],
): Choice | undefined {
  return choices.toSorted((one, other) => one.cost - other.cost)[0];
}
