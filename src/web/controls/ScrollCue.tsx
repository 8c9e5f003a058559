import { type ReactNode, type RefObject, useEffect, useState } from "react";
import { Icon } from "./Icon.tsx";
import styles from "./ScrollCue.module.css";

/** In pixels. Any less than this below the edge is only padding. */
const WORTH_SCROLLING = 16;
/** In pixels. Nothing taller is covered, such as a box for many lines of text. */
const TALLEST_CONTROL = 96;

const CONTROLS = "button, a, label, input, select";

interface Edge {
  /** Where the scrolling area ends, from the top of the element that it is positioned in. */
  readonly bottom: number;
  /** How much shows of a control that the edge cuts through. */
  readonly cut: number;
}

/**
 * An arrow over the lower edge of an area that has more to scroll to, since a phone shows no scroll
 * bar. Until the area is scrolled, it also covers a control that the edge would cut in half.
 */
export function ScrollCue({ area }: { readonly area: RefObject<HTMLElement | null> }): ReactNode {
  const edge = useEdge(area);
  if (!edge) return null;

  function pageDown(): void {
    area.current?.scrollBy({ top: area.current.clientHeight * 0.7 });
  }

  return (
    <div
      aria-hidden="true"
      className={styles.cue}
      style={{ top: edge.bottom, "--cut": `${edge.cut}px` }}
      onClick={pageDown}
    >
      <Icon path="m5 9 7 7 7-7" strokeWidth={3} />
    </div>
  );
}

function useEdge(area: RefObject<HTMLElement | null>): Edge | undefined {
  const [edge, setEdge] = useState<Edge>();

  useEffect(() => {
    const element = area.current;
    if (!element) return undefined;
    const measure = (): void => {
      const next = edgeOf(element);
      setEdge((last) => (last?.bottom === next?.bottom && last?.cut === next?.cut ? last : next));
    };
    // An area at its greatest height keeps its size as its content grows, so its children are watched too.
    const sizes = new ResizeObserver(measure);
    const watch = (): void => {
      sizes.disconnect();
      for (const each of [element, ...element.children]) sizes.observe(each);
    };
    const children = new MutationObserver(watch);
    children.observe(element, { childList: true });
    watch();
    element.addEventListener("scroll", measure);
    return () => {
      sizes.disconnect();
      children.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [area]);

  return edge;
}

function edgeOf(area: HTMLElement): Edge | undefined {
  const { scrollTop, scrollHeight, clientHeight, offsetTop } = area;
  if (scrollHeight - scrollTop - clientHeight < WORTH_SCROLLING) return undefined;
  return { bottom: offsetTop + clientHeight, cut: scrollTop === 0 ? heightCutOff(area) : 0 };
}

function heightCutOff(area: HTMLElement): number {
  const edge = area.getBoundingClientRect().bottom;
  const cuts = [...area.querySelectorAll(CONTROLS)]
    .map((control) => control.getBoundingClientRect())
    .filter(({ top, bottom, height }) => top < edge && bottom > edge && height <= TALLEST_CONTROL)
    .map(({ top }) => Math.ceil(edge - top));
  return Math.max(0, ...cuts);
}
