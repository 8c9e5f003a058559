import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import styles from "./TurnPicker.module.css";

/** Only turns this near to the current one are drawn, so that a game of 500 guesses stays fast. */
const REACH = 20;

interface Props {
  readonly guesses: readonly Guess[];
  readonly slips: readonly boolean[];
  readonly page: number;
  readonly turnName: (page: number) => string;
  readonly onPick: (page: number) => void;
}

export function TurnPicker({ guesses, slips, page, turnName, onPick }: Props): ReactNode {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  const pages = Array.from({ length: guesses.length + 1 }, (_, each) => each).filter(
    (each) => each === 0 || Math.abs(each - page) <= REACH,
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: the current button changes with the page
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>("[aria-current=step]");
    current?.scrollIntoView({ block: "nearest", inline: "center" });
    if (row.current?.contains(document.activeElement)) current?.focus();
  }, [page]);

  return (
    <nav data-repeats aria-label={t("review.steps.title")} className={styles.picker}>
      {/* The arrows use `aria-disabled`, because `disabled` would drop the focus. */}
      <IconButton
        icon="back"
        className={styles.arrow}
        label={t("review.steps.previous")}
        aria-disabled={page === 0}
        onClick={() => onPick(page - 1)}
      />
      <div ref={row} className={styles.row}>
        {pages.map((each) => (
          <button
            key={each}
            type="button"
            aria-label={turnName(each)}
            aria-current={each === page && "step"}
            tabIndex={each === page ? 0 : -1}
            data-seat={guesses[each - 1]?.seat}
            onClick={() => onPick(each)}
          >
            {guesses[each - 1]?.number ?? <Icon name="podium" />}
            {slips[each - 1] && <b>{t("review.steps.slipMark")}</b>}
          </button>
        ))}
      </div>
      <IconButton
        icon="next"
        className={styles.arrow}
        label={t("review.steps.next")}
        aria-disabled={page === guesses.length}
        onClick={() => onPick(page + 1)}
      />
    </nav>
  );
}
