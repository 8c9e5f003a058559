import type { MouseEvent } from "react";
import { playSound } from "./audio/sounds.ts";

/** A click handler for a whole screen, which gives a voice to every button and radio inside it. */
export function soundButtons({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  if (target.closest('[aria-disabled="true"]')) playSound("refused");
  else if (target.closest('[aria-haspopup="dialog"]')) playSound("open");
  else if (target.closest("button")) playSound("click");
  else if (target.matches('[type="radio"]')) playSound("toggle");
}
