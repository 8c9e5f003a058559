import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./SpokenCode.module.css";

interface Props {
  /** Its accessible name, such as "Table code". */
  readonly label: string;
  readonly code: string;
  readonly className?: string;
}

/** A six-character code, as two groups of three tiles that are easy to read aloud. */
export function SpokenCode({ label, code, className }: Props): ReactNode {
  return (
    <output key={code} translate="no" aria-label={label} className={clsx(styles.code, className)}>
      {[...code].map((character, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a character is known only by its position
        <span key={index} style={{ "--index": index }}>
          {character}
        </span>
      ))}
    </output>
  );
}
