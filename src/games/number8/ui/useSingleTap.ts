import { type DOMAttributes, useRef } from "react";

const DOUBLE_TAP_MILLIS = 300;
const DOUBLE_TAP_PIXELS = 20;

/**
 * Handlers that drop the second half of a double tap anywhere inside an element. By then the
 * first half has usually put a different button under the finger.
 */
export function useSingleTap(): DOMAttributes<HTMLElement> {
  const touching = useRef(false);
  const last = useRef({ at: Number.NEGATIVE_INFINITY, x: 0, y: 0 });
  return {
    onPointerDownCapture(event): void {
      touching.current = event.pointerType === "touch";
    },
    onClickCapture(event): void {
      const { timeStamp: at, clientX: x, clientY: y, detail: count } = event;
      // Safari counts no taps, so touches are timed. A count of 0 is the keyboard's.
      const tappedAgain =
        touching.current &&
        count > 0 &&
        at - last.current.at < DOUBLE_TAP_MILLIS &&
        Math.hypot(x - last.current.x, y - last.current.y) < DOUBLE_TAP_PIXELS;
      last.current = { at, x, y };
      const onButton = event.target instanceof Element && event.target.closest("button");
      if (onButton && (count > 1 || tappedAgain)) event.stopPropagation();
    },
  };
}
