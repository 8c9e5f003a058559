/** Changes whenever everything is deleted. It lies outside `rumpus:*`, so no backup carries it. */
const MARK = "rumpus-deleted";

const markAtLoad = readMark();

export const OUTLIVED = new Error("Everything was deleted after this page loaded");

/** Whether what this page holds in memory has been deleted since, and must not be written back. */
export function isOutlived(): boolean {
  const mark = readMark();
  return mark !== null && mark !== markAtLoad;
}

export function refuseIfOutlived(): void {
  if (isOutlived()) throw OUTLIVED;
}

/** Stops every open page from saving, this one included, until it is reloaded. */
export function markDeletion(): void {
  localStorage.setItem(MARK, `${Math.random()}`);
}

/** A page that is asleep in the back button's cache hears of nothing until it is shown again. */
export function reloadWhenOutlived(): void {
  const listening = new AbortController();
  const check = (): void => {
    if (!isOutlived()) return;
    // Each removed key is an event, and one reload is enough.
    listening.abort();
    location.reload();
  };
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, check, { signal: listening.signal });
  }
}

function readMark(): string | null {
  try {
    return localStorage.getItem(MARK);
  } catch {
    return null;
  }
}
