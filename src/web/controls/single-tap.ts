import type { DOMAttributes } from "react";

const DOUBLE_TAP_MILLIS = 300;
const DOUBLE_TAP_PIXELS = 20;

// Shared by all screens, since the two halves of a double tap often land on different ones.
let isTouch = false;
let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0, onButton: false, repeats: false };

/**
 * Handlers that drop the second half of a double tap that began or ends on a button. By then the
 * first half has usually put a different control under the finger. Both halves count inside an
 * element marked `data-repeats`, such as a keypad.
 */
export const singleTap: DOMAttributes<HTMLElement> = {
  onPointerDownCapture(event): void {
    isTouch = event.pointerType === "touch";
  },
  onClickCapture(event): void {
    const { timeStamp: at, clientX: x, clientY: y, detail: count } = event;
    // Safari does not count taps in `detail`, so touches are timed. A key press has a count of 0.
    const tappedAgain =
      isTouch &&
      count > 0 &&
      at - last.at < DOUBLE_TAP_MILLIS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    const isIn = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    const [onButton, repeats] = [isIn("button"), isIn("[data-repeats]")];
    if ((count > 1 || tappedAgain) && (onButton || last.onButton) && !(repeats && last.repeats)) {
      event.stopPropagation();
      // A link, a tick box or a radio button would act without any handler.
      event.preventDefault();
    }
    last = { at, x, y, onButton, repeats };
  },
};
