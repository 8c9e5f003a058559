import { hasFailedToSave } from "../saved/storage-problems.ts";
import { claimReload } from "../saved/tab-storage.ts";

/** Where the server names its release, by the address of its page's first script. */
export const RELEASE_PATH = "/release.json";

const MAY_BE_OUTDATED = "rumpus:may-be-outdated";

/** Says that the server may have been replaced since this page loaded. */
export function suspectNewRelease(): void {
  dispatchEvent(new Event(MAY_BE_OUTDATED));
}

/** The address of this page's first script, whose name changes whenever any built file does. */
export function pageScript(): string {
  return document.querySelector("script[type=module][src]")?.getAttribute("src") ?? "";
}

/** Reloads the page when the server proves to have another release. */
export function followReleases(): void {
  // With no network, or no storage in which to note a reload, the page stays as it is.
  const check = (): void => void reloadIfOutdated(pageScript()).catch(() => {});
  for (const type of [MAY_BE_OUTDATED, "vite:preloadError"]) addEventListener(type, check);
}

export async function reloadIfOutdated(script: string): Promise<void> {
  const response = await fetch(RELEASE_PATH, { cache: "no-store" });
  const served: { readonly script?: string } = await response.json();
  // A game that could not be saved lives only in this page.
  if (!served.script || served.script === script || hasFailedToSave()) return;
  // A tab leaves each release once, or two servers at one address could reload it for ever.
  if (claimReload(script)) location.reload();
}
