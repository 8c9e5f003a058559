const USUAL_LENGTH = 8;

/**
 * Extracts a game ID from a link that may have been wrapped over two lines, or have punctuation or
 * formatting marks after it. The original game's IDs can end in `-` or `_`, so those are dropped
 * only beyond the usual length.
 */
export function parseGameId(text: string): string {
  const first = firstRun(text);
  const run = first.length >= USUAL_LENGTH ? first : firstRun(text.replace(/\s/g, ""));
  return /^[-_]+$/.test(run.slice(USUAL_LENGTH)) ? run.slice(0, USUAL_LENGTH) : run;
}

function firstRun(text: string): string {
  return /[\w-]+/.exec(text)?.[0] ?? "";
}
