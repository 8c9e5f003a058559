import clsx from "clsx";
import type { ReactNode } from "react";
import type { Star } from "../../tour/progress.ts";
import { featName } from "./names.ts";
import styles from "./Stars.module.css";
import { useTourText } from "./text/text.ts";

const OUTLINE =
  "M24 4l6.2 12.9 14.1 1.9-10.3 9.8 2.6 14L24 35.8l-12.6 6.8 2.6-14L3.7 18.8l14.1-1.9z";

interface IconProps {
  readonly isEarned: boolean;
  readonly className?: string;
}

/** A solid star, or the dotted outline of one that is still to be earned. */
export function StarIcon({ isEarned, className }: IconProps): ReactNode {
  return (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      className={clsx(styles.star, className)}
      data-earned={isEarned}
    >
      <path d={OUTLINE} />
      {isEarned && <path className={styles.shine} d="M20.5 19.5l3-6M13 21.5l4-.5" />}
    </svg>
  );
}

interface ListProps {
  readonly stars: readonly Star[];
  /** Drawn after a feat's name. */
  readonly note?: (star: Star) => ReactNode;
}

/** What each of a stop's stars asks for, and whether it is earned. */
export function FeatList({ stars, note }: ListProps): ReactNode {
  const t = useTourText();
  return (
    <ul className={styles.feats}>
      {stars.map((star) => (
        <li key={star.feat.kind}>
          <span role="img" aria-label={t(star.isEarned ? "star.earned" : "star.missing")}>
            <StarIcon isEarned={star.isEarned} />
          </span>
          <span>{featName(t, star.feat)}</span>
          {note?.(star)}
        </li>
      ))}
    </ul>
  );
}

interface NoteProps {
  readonly isNews?: boolean;
  readonly children: string;
}

/** A tag for the `note` of a `FeatList`. */
export function FeatNote({ isNews = false, children }: NoteProps): ReactNode {
  return (
    <small className={styles.note} data-news={isNews}>
      {children}
    </small>
  );
}
