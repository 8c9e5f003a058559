const USUAL_LENGTH = 8;

/**
 * The game ID in a link as it arrives: wrapped over two lines, or with the rest of a sentence or a
 * chat app's marks stuck to it. The original game's IDs may themselves end in `-` or `_`, so those
 * go only where they make one too long.
 */
export function parseGameId(text: string): string {
  const first = firstRun(text);
  const run = first.length >= USUAL_LENGTH ? first : firstRun(text.replace(/\s/g, ""));
  return /^[-_]+$/.test(run.slice(USUAL_LENGTH)) ? run.slice(0, USUAL_LENGTH) : run;
}

function firstRun(text: string): string {
  return /[\w-]+/.exec(text)?.[0] ?? "";
}
