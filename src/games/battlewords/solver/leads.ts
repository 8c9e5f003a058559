// Sorts the unsolved words into leads, which have a letter showing, and those still to be opened.

import type { Candidate } from "./cost.ts";
import { chanceOfAny, type Model, type Possibility } from "./model.ts";
import { lettersShowing, type WordList } from "./word-list.ts";

/** Just enough to prefer the likelier of two good cells, and so waste fewer moves on water. */
const WORTH_OF_HITTING = 0.01;

/** A hidden word that has a letter showing. */
export interface Lead {
  readonly places: Model;
  readonly candidates: readonly Candidate[];
}

/** Groups the places through each showing letter, since one of them must hold its word. */
export function leadsIn(model: Model, hidden: ReadonlySet<number>): Lead[] {
  const groups: Model[] = [];
  let left = model.filter(({ pattern }) => lettersShowing(pattern) > 0);
  const showing = new Set(left.flatMap(({ cells }) => cells).filter((cell) => !hidden.has(cell)));
  for (const cell of showing) {
    const through = left.filter(({ cells }) => cells.includes(cell));
    const across = through.filter(({ direction }) => direction === "across");
    const down = through.filter(({ direction }) => direction === "down");
    // In a crossword, a letter can be in two unsolved words, or in none.
    const wordsThere = Math.round(chanceOfAny(through));
    if (wordsThere === 0) continue;
    groups.push(...(wordsThere === 1 ? [through] : [across, down]));
    left = left.filter((place) => !through.includes(place));
  }
  return groups.map((places) => ({ places, candidates: candidatesIn(places) }));
}

function candidatesIn(places: Model): Candidate[] {
  return places
    .flatMap(({ cells, words, chanceOfWord }) =>
      words.map((text) => ({ text, cells, chance: chanceOfWord(text) })),
    )
    .filter(({ chance }) => chance > 0);
}

/**
 * Where to look for a word with nothing showing, best first. A miss is free, so what counts is how
 * few words a hit would leave. That is usually the far end, which gives the length and first letter.
 */
export function openingsIn(places: Model, hidden: ReadonlySet<number>, words: WordList): number[] {
  // By length and offset, the share of the list that a letter there leaves, on average.
  const sharesLeft = new Map(
    [...new Set(places.map(({ cells }) => cells.length))].map((length) => [
      length,
      words.lettersOf(length).map((letters) => chanceOfSame(letters.values())),
    ]),
  );
  const through = new Map<number, Possibility[]>([...hidden].map((cell) => [cell, []]));
  for (const place of places) for (const cell of place.cells) through.get(cell)?.push(place);

  const openings = [...through].flatMap(([cell, places]) => {
    if (places.length === 0) return [];
    const hit = chanceOfAny(places);
    const bySpan = new Map<string, number>();
    let shareLeft = 0;
    for (const { cells, chance } of places) {
      const span = `${cells[0]}-${cells.at(-1)}`;
      shareLeft += (chance / hit) * (sharesLeft.get(cells.length)?.[cells.indexOf(cell)] ?? 1);
      bySpan.set(span, (bySpan.get(span) ?? 0) + chance / hit);
    }
    // Doubt about the span counts for less, since misses can often settle it later.
    const spansLeft = 1 / chanceOfSame(bySpan.values());
    return [{ cell, cost: shareLeft * Math.sqrt(Math.sqrt(spansLeft)) - WORTH_OF_HITTING * hit }];
  });
  return openings.sort((one, other) => one.cost - other.cost).map(({ cell }) => cell);
}

/** The chance that two draws give the same outcome. */
function chanceOfSame(chances: Iterable<number>): number {
  return [...chances].reduce((sum, chance) => sum + chance * chance, 0);
}
