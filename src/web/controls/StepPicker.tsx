import clsx from "clsx";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { IconButton } from "./Button.tsx";
import styles from "./StepPicker.module.css";

/** Only pages this near to the current one are drawn, so that a game of 500 moves stays fast. */
const REACH = 20;

type DataAttributes = { readonly [name: `data-${string}`]: unknown };

interface Props {
  readonly labels: { readonly title: string; readonly previous: string; readonly next: string };
  /** Pages run from 0, which is an overview and always has its button, to `last`. */
  readonly page: number;
  readonly last: number;
  /** What a page's button shows, and its name. */
  readonly buttonFor: (page: number) => ComponentProps<"button"> & DataAttributes;
  readonly onPick: (page: number) => void;
  readonly className?: string;
}

/** Steps through a finished game: by two arrows, by a button for each page, or by the keys. */
export function StepPicker({ labels, page, last, buttonFor, onPick, className }: Props): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const pages = Array.from({ length: last + 1 }, (_, each) => each).filter(
    (each) => each === 0 || Math.abs(each - page) <= REACH,
  );
  const step = (count: number): void => onPick(Math.max(0, Math.min(last, page + count)));
  useStepKeys(step);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the current button changes with the page
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>("[aria-current=step]");
    current?.scrollIntoView({ block: "nearest", inline: "center" });
    if (row.current?.contains(document.activeElement)) current?.focus();
  }, [page]);

  return (
    <nav data-repeats aria-label={labels.title} className={clsx(styles.picker, className)}>
      {/* The arrows use `aria-disabled`, because `disabled` would drop the focus. */}
      <IconButton
        icon="back"
        label={labels.previous}
        aria-disabled={page === 0}
        onClick={() => step(-1)}
      />
      <div ref={row} className={styles.row}>
        {pages.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === page && "step"}
            tabIndex={each === page ? 0 : -1}
            onClick={() => onPick(each)}
            {...buttonFor(each)}
          />
        ))}
      </div>
      <IconButton
        icon="next"
        label={labels.next}
        aria-disabled={page === last}
        onClick={() => step(1)}
      />
    </nav>
  );
}

const PAGES_WITH_SHIFT = 10;

const PAGES_BY_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Left and right take a step, or ten with Shift. Home and End go all the way. */
function useStepKeys(onStep: (pages: number) => void): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const pages = PAGES_BY_KEY[event.key];
    if (pages === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(event.shiftKey ? pages * PAGES_WITH_SHIFT : pages);
  });
  useEffect(() => {
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
