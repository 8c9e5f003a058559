import type { PointerEvent, ReactNode, Ref } from "react";
import { useText } from "../../text/text.ts";
import styles from "./Scrubber.module.css";

interface Props {
  readonly turns: number;
  readonly page: number;
  readonly pageName: string;
  readonly tall: boolean;
  readonly onPick: (page: number) => void;
  /** The slider that stands for it to a keyboard or a screen reader. */
  readonly ref: Ref<HTMLInputElement>;
  /** A chart that gives each turn an equal column. */
  readonly children: ReactNode;
}

/** Frames a chart, and picks the turn under a tap or a drag. */
export function Scrubber({ turns, page, pageName, tall, onPick, ref, children }: Props): ReactNode {
  const t = useText();

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.ceil(((clientX - left) / width) * turns));
  }

  return (
    <div
      data-tall={tall}
      className={styles.scrubber}
      style={{ "--turns": turns, "--page": page }}
      onPointerUp={point}
      onPointerMove={(event) => event.buttons > 0 && point(event)}
    >
      {children}
      {page > 0 && <i className={styles.cursor} />}
      <input
        ref={ref}
        type="range"
        aria-label={t("review.steps.slider")}
        aria-valuetext={pageName}
        max={turns}
        value={page}
        onChange={({ target }) => onPick(target.valueAsNumber)}
      />
    </div>
  );
}
