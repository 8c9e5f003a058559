// Puts places together into whole boards: one place for each unsolved word, with the right lengths
// and spacing, and with every showing letter inside a word.

import type { View } from "../rules/view.ts";
import { hiddenLengths, meet, type Place, type Span, solvedSpans } from "./places.ts";

/**
 * Every finished layout explains every letter, so this changes no chance. It stops a sample from
 * favouring unfinished layouts that have left the unlikely letters until later.
 */
const CREDIT_FOR_A_LETTER = 50;

const FEWEST_CROSSINGS = 2;

/** A crossword's words cross wherever they can. This is fitted to the boards that are made. */
const ODDS_OF_CROSSING = 100;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface Likelihoods {
  /** The chance that a word drawn for this place would show what the place shows. */
  readonly ofPlace: (place: Place) => number;
  /** The chance that words in two crossing places have the same letter where they cross. */
  readonly ofCrossing: (one: Place, other: Place) => number;
}

/** A layout, as its latest place and the layout before it, since many share their beginnings. */
interface Layout {
  readonly place?: Place;
  readonly before?: Layout;
  /** In proportion to its chance. */
  readonly weight: number;
  /** A bit for each showing letter that none of its places covers. */
  readonly uncovered: number;
  readonly crossings: number;
}

interface Option {
  readonly place: Place;
  readonly weight: number;
  /** A bit for each showing letter that it covers. */
  readonly letters: number;
  /** How many solved words it crosses. */
  readonly crossings: number;
}

/**
 * Every layout, or a weighted sample if adding a word to each would take more than `mostSteps`.
 * The chances add up to 1.
 */
export function* layoutsOf(
  view: View,
  places: readonly Place[],
  likelihoods: Likelihoods,
  mostSteps: number,
): Generator<{ places: Place[]; chance: number }> {
  const layouts = new LayoutSearch(view, places, likelihoods).run(mostSteps);
  const total = totalWeight(layouts);
  for (const layout of layouts) yield { places: placesOf(layout), chance: layout.weight / total };
}

/** Adds one word at a time to every layout, and thins them out whenever there are too many. */
class LayoutSearch {
  readonly #view: View;
  readonly #likelihoods: Likelihoods;
  readonly #lengths: readonly number[];
  readonly #start: Layout;
  readonly #byContact: readonly Option[][];
  readonly #byLetter: readonly Option[][];

  constructor(view: View, places: readonly Place[], likelihoods: Likelihoods) {
    const solved = solvedSpans(view);
    const solvedCrossings = (span: Span): number =>
      solved.filter((other) => other !== span && meet(span, other, view.variant) === "cross")
        .length;
    const letters = view.board
      .flat()
      .flatMap(({ kind }, cell) => (kind === "letter" ? [cell] : []));
    const options = places.map((place): Option => {
      const crossings = solvedCrossings(place);
      return {
        place,
        weight: likelihoods.ofPlace(place) * power(ODDS_OF_CROSSING, crossings),
        letters: letters.reduce(
          (bits, cell, bit) => bits | (Number(place.cells.includes(cell)) << bit),
          0,
        ),
        crossings,
      };
    });
    this.#view = view;
    this.#likelihoods = likelihoods;
    this.#lengths = hiddenLengths(view);
    this.#byContact = view.radar.map((_, at) =>
      options.filter(({ place }) => place.contact === at),
    );
    this.#byLetter = letters.map((_, bit) => options.filter((each) => each.letters & (1 << bit)));
    this.#start = {
      weight: 1,
      uncovered: (1 << letters.length) - 1,
      crossings: solved.reduce((sum, span) => sum + solvedCrossings(span), 0) / 2,
    };
  }

  run(mostSteps: number): Layout[] {
    const widest = Math.max(1, ...this.#byContact.map(({ length }) => length));
    let layouts = [this.#start];
    for (let left = this.#lengths.length; left > 0; left--) {
      const longer: Layout[] = [];
      for (const layout of thin(layouts, mostSteps / widest)) this.#extend(layout, longer);
      layouts = longer;
    }
    const fewest = this.#view.variant.crossword ? FEWEST_CROSSINGS : 0;
    return layouts.filter(({ uncovered, crossings }) => uncovered === 0 && crossings >= fewest);
  }

  /** Showing letters are covered first, since they rule out most. Then contacts go in order. */
  #extend(layout: Layout, into: Layout[]): void {
    const placed = placesOf(layout);
    const wordsAt = this.#view.radar.map(({ count }) => count);
    const lengths = [...this.#lengths];
    for (const { contact, cells } of placed) {
      wordsAt[contact] = (wordsAt[contact] ?? 0) - 1;
      lengths.splice(lengths.indexOf(cells.length), 1);
    }
    const letter = 31 - Math.clz32(layout.uncovered);
    const contact = wordsAt.findIndex((count) => count > 0);
    // The words that share a contact are met in every order, and must count once.
    const orders = letter >= 0 ? 1 : (wordsAt[contact] ?? 1);
    for (const option of this.#byLetter[letter] ?? this.#byContact[contact] ?? []) {
      const { place } = option;
      if (!wordsAt[place.contact] || !lengths.includes(place.cells.length)) continue;
      const longer = this.#join(layout, option, layout.weight / orders);
      if (longer) into.push(longer);
    }
  }

  #join(layout: Layout, option: Option, weightSoFar: number): Layout | undefined {
    const { place, letters } = option;
    let weight = weightSoFar * option.weight;
    let crossings = layout.crossings + option.crossings;
    for (let link = layout; link.place && link.before; link = link.before) {
      const meeting = meet(place, link.place, this.#view.variant);
      if (meeting === "apart") continue;
      if (meeting === "clash") return undefined;
      // Either of two words could be the first to cover their shared letter. Only across counts.
      const wasChosenFor = highestBit(link.before.uncovered);
      if (letters & wasChosenFor && place.direction === "across") return undefined;
      weight *= ODDS_OF_CROSSING * this.#likelihoods.ofCrossing(place, link.place);
      crossings++;
    }
    for (let bits = letters & layout.uncovered; bits; bits &= bits - 1) {
      weight *= CREDIT_FOR_A_LETTER;
    }
    return { place, before: layout, weight, uncovered: layout.uncovered & ~letters, crossings };
  }
}

/**
 * Stratified sampling, which leaves every chance about the same. A heavy layout stays as it is, and
 * one of each run of light ones stands for the run. The golden ratio spreads the picks evenly.
 */
function thin(layouts: Layout[], most: number): Layout[] {
  if (layouts.length <= most) return layouts;
  const step = totalWeight(layouts) / most;
  const kept: Layout[] = [];
  let picks = 0;
  let passed = 0;
  for (const layout of layouts) {
    if (layout.weight >= step) {
      kept.push(layout);
      continue;
    }
    passed += layout.weight / step;
    const picksBefore = picks;
    while (picks + ((picks * GOLDEN_RATIO + 0.5) % 1) < passed) picks++;
    if (picks > picksBefore) kept.push({ ...layout, weight: (picks - picksBefore) * step });
  }
  return kept;
}

function placesOf(layout: Layout): Place[] {
  const places: Place[] = [];
  for (let link = layout; link.place && link.before; link = link.before) places.push(link.place);
  return places;
}

function totalWeight(layouts: readonly Layout[]): number {
  return layouts.reduce((total, { weight }) => total + weight, 0);
}

function highestBit(bits: number): number {
  return bits && 1 << (31 - Math.clz32(bits));
}

/** Engines round `**` differently, and every device must find the same par. */
export function power(base: number, times: number): number {
  return times === 0 ? 1 : base * power(base, times - 1);
}
