import { type ReactNode, use, useLayoutEffect } from "react";
import { createPortal } from "react-dom";
import { OpenBox } from "../game-box.ts";
import { Loading } from "./Loading.tsx";
import { onceDrawn } from "./once-drawn.ts";

/** How many `FirstPaint`s are mounted. */
let holders = 0;

/**
 * Stands for a whole screen that is not ready. It keeps up the picture that the page first painted,
 * or brings back that of the open game, so each game has one loading look.
 */
export function FirstPaint(): ReactNode {
  const game = use(OpenBox)?.id;
  useLayoutEffect(() => {
    holders++;
    globalThis.headStart?.firstPaint.show(game);
    return () => {
      holders--;
      uncoverPage();
    };
  }, [game]);
  return createPortal(<Loading overPaint />, document.body);
}

/** Takes the first paint away once a screen is there. A redirect draws none for a frame or two. */
export function uncoverPage(): void {
  const firstPaint = globalThis.headStart?.firstPaint;
  if (firstPaint) onceDrawn("#root main", () => holders === 0 && firstPaint.hide());
}
