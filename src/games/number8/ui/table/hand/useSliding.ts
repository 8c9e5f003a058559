import { type RefObject, useLayoutEffect, useRef } from "react";
import { flightTime } from "../../settings.ts";

export interface Footprint {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The middle and width of an item within its list, wherever a slide has it just now. */
export function footprintOf(item: HTMLElement): Footprint {
  const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight } = item;
  return { x: offsetLeft + width / 2, y: offsetTop + offsetHeight / 2, width };
}

/** Slides a list's items from where they were to where they are, whenever `order` changes. */
export function useSliding(list: RefObject<HTMLElement | null>, order: string): void {
  const known = useRef(new WeakMap<Element, Footprint>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new order is what moves the items
  useLayoutEffect(() => {
    const duration = flightTime() * 0.6;
    const items = [...(list.current?.querySelectorAll("li") ?? [])];
    for (const [item, now] of items.map((each) => [each, footprintOf(each)] as const)) {
      const was = known.current.get(item);
      known.current.set(item, now);
      if (duration === 0 || !was || (was.x === now.x && was.y === now.y)) continue;
      const from = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${was.width / now.width})`;
      item.animate({ transform: [from, "none"] }, { duration, easing: "ease-out" });
    }
  }, [list, order]);
}
