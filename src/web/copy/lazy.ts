// Pages import the copy from here, so that it is downloaded only where it is needed.

import { use, useEffect } from "react";
import { defineLazy, fromExtras } from "../frame/lazy.tsx";
import { type GameBox, Standalone } from "../game-box.ts";
import { player } from "../player/player.ts";
import { useObservable } from "../state/observable.ts";
import { copyChoice, followPlayer } from "./choice.ts";

const keeping = defineLazy(() => import("./keeping.ts"));

export const CopyQuestion = fromExtras(keeping, "CopyQuestion");
export const CopySetting = fromExtras(keeping, "CopySetting");

/** Keeps the copy up to date on any page of the site, if the player has agreed to one. */
export function useCopy(boxes: readonly GameBox[]): void {
  const isServed = use(Standalone) !== "static";
  const isOn = useObservable(copyChoice) === "on";
  useEffect(() => player.subscribe(followPlayer), []);
  useEffect(() => {
    if (!isServed || !isOn) return undefined;
    const stop = new AbortController();
    keeping.load().then(
      ({ keepCopy }) => keepCopy(boxes, stop.signal),
      // The next page tries again.
      () => {},
    );
    return () => stop.abort();
  }, [isServed, isOn, boxes]);
}
