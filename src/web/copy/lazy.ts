// Pages import the copy from here, so that it is downloaded only where it is needed.

import { useEffect } from "react";
import { defineLazyWithText, fromExtras } from "../frame/lazy.tsx";
import type { GameBox } from "../game-box.ts";
import { player } from "../player/player.ts";
import { useObservable } from "../state/observable.ts";
import { copyChoice, followPlayer } from "./choice.ts";
import { loadText } from "./text/text.ts";

export const keeping = defineLazyWithText(() => import("./keeping.ts"), loadText);

export const CopyQuestion = fromExtras(keeping, "CopyQuestion");
export const CopySetting = fromExtras(keeping, "CopySetting");

/** Keeps the copy up to date on any page of the site, if the player has agreed to one. */
export function CopyKeeper({ boxes }: { readonly boxes: readonly GameBox[] }): null {
  const isOn = useObservable(copyChoice) === "on";
  useEffect(() => player.subscribe(followPlayer), []);
  useEffect(() => {
    if (!isOn) return undefined;
    const stop = new AbortController();
    keeping.load().then(
      ({ keepCopy }) => keepCopy(boxes, stop.signal),
      // The next page tries again.
      () => {},
    );
    return () => stop.abort();
  }, [isOn, boxes]);
  return null;
}
