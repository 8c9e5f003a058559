/** Changes whenever everything is deleted. It lies outside `rumpus:*`, so no backup carries it. */
const MARK = "rumpus-deleted";

const markAtLoad = readMark();

export const DELETED_SINCE_LOAD = new Error("Everything was deleted after this page loaded");

/** If so, what this page holds in memory is deleted data, and must not be saved again. */
export function wasDeletedSinceLoad(): boolean {
  const mark = readMark();
  return mark !== null && mark !== markAtLoad;
}

export function throwIfDeletedSinceLoad(): void {
  if (wasDeletedSinceLoad()) throw DELETED_SINCE_LOAD;
}

/** Stops every open page from saving, this one included, until it is reloaded. */
export function markDeletion(): void {
  localStorage.setItem(MARK, `${Math.random()}`);
}

/**
 * Reloads this page when another tab deletes everything. A page in the back/forward cache gets no
 * storage events, so it also checks when it is shown again.
 */
export function reloadAfterDeletion(): void {
  const listening = new AbortController();
  const check = (): void => {
    if (!wasDeletedSinceLoad()) return;
    // Each removed key fires an event, and one reload is enough.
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
