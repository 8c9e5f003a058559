/** A phrase this long fits two lines on a phone. */
const COMFORTABLE = 70;
/** A shorter start of a definition names only a kind, as "a large animal" does. */
const SHORTEST_CUT = 30;

/** Where a definition goes on to detail that it can do without. */
const DETAIL =
  /,? (?:and |but |or )?(?:especially|usually|typically|often|sometimes|such as|as (?:in|by|for|if|when|from|with|of)|e\.g\.|including|so (?:that|as)|in order to)\b|, (?:which|with)\b|: | -- ?/g;

/** A phrase that ends so was cut before it had said anything. */
const UNFINISHED =
  /\b(?:an?|the|of|or|and|that|which|who|is|are|with|having|in|to|for|by|on|from|as|used|made)$/;

/** WordNet's gloss as one short phrase: no examples, asides or second wordings. */
export function shortDefinition(gloss: string, word: string): string {
  const wordings = gloss
    .replace(/[;:,]? *".*/, "")
    .replace(/ *\([^)]*\)/g, "")
    .replace(/`([^']*)'/g, "‘$1’")
    .split(";")
    .map((wording) => wording.replace(/[ ,(]+$/, "").trim())
    .filter((wording) => wording !== "");
  const [first = "", second] = wordings;
  const explains = (wording: string): boolean => !wording.includes(word.slice(0, -1));
  return withoutDetail(second && !explains(first) && explains(second) ? second : first);
}

function withoutDetail(phrase: string): string {
  if (phrase.length <= COMFORTABLE) return phrase;
  const cuts = [...phrase.matchAll(DETAIL)]
    .map(({ index }) => phrase.slice(0, index))
    .filter((cut) => cut.length >= SHORTEST_CUT && !UNFINISHED.test(cut));
  return cuts.findLast((cut) => cut.length <= COMFORTABLE) ?? cuts[0] ?? phrase;
}
