// The picture that covers the page until its first screen is drawn. It stays in the inline script's
// care, so the app shows the very same one whenever it has a whole screen to wait for.

import "./first-paint.css";
import type { Arrival } from "./arrival.ts";
import type { FirstPaint } from "./head-start.ts";

/** Takes a game's ID, or undefined for the pages outside the games. */
export type PaintOf = (game: string | undefined) => Arrival["paint"];

export function makeFirstPaint(paintOf: PaintOf): FirstPaint {
  const cover = document.body.appendChild(document.createElement("div"));
  cover.id = "first-paint";
  cover.setAttribute("aria-hidden", "true");
  let shown = "";
  function draw(markup: string): void {
    if (markup !== shown) cover.innerHTML = markup;
    shown = markup;
  }
  // The only animations are those of leaving.
  cover.addEventListener("animationend", () => draw(""));
  return {
    show(game): void {
      cover.removeAttribute("data-leaving");
      draw(paintOf(game)());
    },
    hide: () => cover.setAttribute("data-leaving", ""),
  };
}
