// Makes the browser's Back close the dialog or inner screen in front, before it leaves the page.
//
// Each such layer gets a history entry with the page's own address. A layer that closes in some
// other way leaves its entry behind, because removing one is asynchronous and could undo a
// navigation that follows it. The next layer reuses that entry, and Back and Forward skip it.

import { useEffectEvent, useLayoutEffect } from "react";
import { flushSync } from "react-dom";
import { navigate } from "wouter/use-browser-location";
import { freshId } from "#engine/random.ts";

interface Layer {
  readonly close: () => void;
  readonly modal: boolean;
}

/** Kept in `history.state`. A page's own entry has depth 0, and those of its layers follow it. */
interface Mark {
  readonly page: string;
  readonly depth: number;
}

interface HistoryEntry {
  readonly address: string;
  readonly state: { readonly back?: Mark } | null;
}

let layers: readonly Layer[] = [];
/** By the time that `popstate` fires, the browser no longer says which entry it has left. */
let current = readEntry();

/**
 * While `onBack` is defined, Back calls it and stays on the page. A `modal` layer is in front of
 * all others, whichever opened first.
 *
 * `onBack` should close the layer at once. One that stays needs a new entry, and Chrome's Back
 * skips a page that has added an entry since the last Back, until the page is next touched.
 */
export function useBack(onBack: (() => void) | undefined, { modal = false } = {}): void {
  const isOpen = onBack !== undefined;
  const close = useEffectEvent(() => onBack?.());
  // Before the layer is painted, or a quick Back would close the one behind it.
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const layer = { close, modal };
    layers = [...layers, layer];
    addMissingEntries();
    return () => {
      layers = layers.filter((other) => other !== layer);
    };
  }, [isOpen, modal]);
}

function addMissingEntries(): void {
  const { page, depth } = current.state?.back ?? { page: freshId(), depth: 0 };
  if (depth >= layers.length) return;
  const entry = current;
  rewriteEntry(entry, { page, depth });
  for (let next = depth + 1; next <= layers.length; next++) {
    navigate(entry.address, { state: { ...entry.state, back: { page, depth: next } } });
  }
}

function onTraversal(): void {
  const left = current;
  current = readEntry();
  const [from, to] = [left.state?.back, current.state?.back];
  if (!from || from.page !== to?.page) return;
  // The page may have changed its address or state since this entry was made.
  rewriteEntry(left, to);

  if (to.depth > from.depth) history.forward();
  else if (layers.length === 0) history.back();
  else {
    // Quick presses, or the browser's history menu, go back several entries at once.
    for (let depth = from.depth; depth > to.depth; depth--) flushSync(closeFrontLayer);
    // A layer may have stayed, to ask a question or to go back one step of its own.
    addMissingEntries();
  }
}

function closeFrontLayer(): void {
  (layers.findLast(({ modal }) => modal) ?? layers.at(-1))?.close();
}

/** An entry that the router replaces is still on top of the page's earlier ones. */
function onReplacement(): void {
  const mark = current.state?.back;
  current = readEntry();
  if (mark && !current.state?.back) rewriteEntry(current, mark);
}

function rewriteEntry({ address, state }: HistoryEntry, back: Mark): void {
  navigate(address, { replace: true, state: { ...state, back } });
}

function readEntry(): HistoryEntry {
  return { address: location.href, state: history.state };
}

// Captured, so that the router never sees an address that is about to be rewritten.
addEventListener("popstate", onTraversal, { capture: true });
// The router announces these two.
addEventListener("replaceState", onReplacement);
addEventListener("pushState", () => {
  current = readEntry();
});
