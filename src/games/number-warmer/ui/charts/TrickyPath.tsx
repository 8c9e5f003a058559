import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { View } from "../../rules/game.ts";
import type { Verdict } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { named } from "../room/players.ts";
import { MARKS } from "../Verdict.tsx";
import styles from "./TrickyPath.module.css";

/** Up to this many guesses, the drawing's name lists every place. */
const MOST_LISTED = 16;

/** In ems: how far one step rises, unless the whole path would then be taller than `TALLEST`. */
const STEP = 0.6;
const TALLEST = 2.4;

interface Props {
  readonly view: View;
  /** Who made each guess. */
  readonly guessers: readonly string[];
  /** Scrolls sideways from its last guess, where there is no room to wrap like lines of text. */
  readonly inOneRow?: boolean;
  /** A key to the players' counters. */
  readonly children?: ReactNode;
}

/**
 * Where a tricky number stood at each guess, with the verdict as a bead on its path and the guess
 * on its player's counter below. A guess takes the same room however many there are.
 */
export function TrickyPath({ view, guessers, inOneRow, children }: Props): ReactNode {
  const t = useText();
  const path = view.revealed?.path ?? [];
  const [start, end] = [path[0], path.at(-1)];
  if (start === undefined || end === undefined) return null;

  const [low, high] = [Math.min(...path), Math.max(...path)];
  const step = Math.min(STEP, TALLEST / (high - low));
  const turns = view.guesses.map((guess, index) => {
    const place = path[index] ?? end;
    const [before = place, after = place] = [path[index - 1], path[index + 1]];
    return { ...guess, turn: index + 1, place, rose: place - before, rises: after - place };
  });

  return (
    <figure className={clsx(styles.path, inOneRow && styles.oneRow)}>
      <figcaption>{t(`review.path.${shapeOf(path)}`, { start, end })}</figcaption>
      <div
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        aria-label={
          path.length <= MOST_LISTED
            ? t("review.path.listed", { path: path.map(String) })
            : t("review.path.long", { count: path.length, low, high })
        }
        className={styles.scroller}
      >
        <div className={styles.turns} style={{ "--height": `${(high - low) * step}em` }}>
          {turns.map(({ turn, seat, number, verdict, place, rose, rises }) => (
            <div key={turn} className={styles.turn}>
              <div className={styles.place} style={{ "--depth": `${(high - place) * step}em` }}>
                <small>{place}</small>
                <svg aria-hidden="true" viewBox="-1 -1 2 2" preserveAspectRatio="none">
                  {rose !== 0 && <line x2={-1} y2={(rose * step) / 2} />}
                  {rises !== 0 && <line x2={1} y2={(-rises * step) / 2} />}
                </svg>
                <Bead verdict={verdict} />
              </div>
              <b data-seat={seat}>{number}</b>
            </div>
          ))}
        </div>
      </div>
      <ol className="for-screen-readers">
        {turns.map(({ turn, number, verdict, place }) => (
          <li key={turn}>
            {t("review.path.turn", {
              ...named(guessers[turn - 1], t),
              number,
              place,
              verdict: t(`verdict.${verdict}`),
            })}
          </li>
        ))}
      </ol>
      {children && (
        <p aria-hidden="true" className={styles.key}>
          {KEYED.map((verdict) => (
            <span key={verdict}>
              <Bead verdict={verdict} /> {t(`verdict.${verdict}`)}
            </span>
          ))}
          {children}
        </p>
      )}
    </figure>
  );
}

const KEYED = ["WARMER", "COLDER", "SAME"] as const;

function Bead({ verdict }: { readonly verdict: Verdict }): ReactNode {
  return (
    <i data-verdict={verdict} className={styles.bead}>
      {verdict !== "FIRST GUESS" && <Icon path={MARKS[verdict]} size="1em" strokeWidth={3} />}
    </i>
  );
}

function shapeOf(path: readonly number[]): "still" | "back" | "away" {
  if (path.length === 1) return "still";
  return path[0] === path.at(-1) ? "back" : "away";
}
