import type { ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { ShareText } from "#web/share/Share.tsx";
import { tierOf } from "../../rules/score.ts";
import { letterCount, type Slot, type View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import styles from "./SharedResult.module.css";

/** A letter was still hidden when its word was named, or was showing, or its word was missed. */
const SQUARES = { unseen: "🟩", seen: "🟨", missed: "⬛" } as const;

type Square = keyof typeof SQUARES;

interface Row {
  readonly squares: readonly Square[];
  /** They tell as much as the colours do: a word scores its length and its unseen letters. */
  readonly points: number;
}

interface Props {
  /** Which game it was. */
  readonly marks: string;
  readonly view: View;
  readonly took: Millis;
  readonly note?: string;
  readonly link?: string;
}

/** A result for a chat message, with a row of squares for each word, and a picture of it. */
export function SharedResult({ marks, view, took, note, link }: Props): ReactNode {
  const t = useText();
  const rows = view.slots.map(rowOf);
  const summary = t("record.end.line", {
    points: t("record.points", { count: view.score }),
    tier: t(`tier.${tierOf(view.score, letterCount(view))}`),
    time: stopwatch(took),
  });
  const heading = t("record.end.heading", { marks });
  const keyed = ["unseen", "seen"] as const;
  const text = [
    heading,
    summary,
    ...rows.map(
      ({ squares, points }) => `${squares.map((each) => SQUARES[each]).join("")} ${points}`,
    ),
    keyed.map((square) => `${SQUARES[square]} ${t(`record.end.${square}`)}`).join("  "),
    note,
    link,
  ];
  return (
    <ShareText text={text.filter(Boolean).join("\n")} label={t("record.end.copy")}>
      <figure aria-label={t("record.end.preview")} className={styles.preview}>
        <div aria-hidden="true" className={styles.rows}>
          {rows.map(({ squares, points }, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row has nothing but its position
            <div key={row}>
              {squares.map((square, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: nor has a square
                <i key={place} className={styles[square]} />
              ))}
              <b>{points}</b>
            </div>
          ))}
        </div>
        <p translate="no">
          <strong>{keepNumbersAttached(heading)}</strong> {summary}
          <span aria-hidden="true" className={styles.key}>
            {keyed.map((square) => (
              <span key={square}>
                <i className={styles[square]} /> {t(`record.end.${square}`)}
              </span>
            ))}
          </span>
          {note}
          {link && <small>{`\n${link}`}</small>}
        </p>
      </figure>
    </ShareText>
  );
}

/** Stops a line from breaking inside "No. 365". The text that is copied keeps its plain spaces. */
function keepNumbersAttached(heading: string): string {
  return heading.replace(/ (?=\d)/g, "\u00a0");
}

/** The unseen letters come first wherever they were, so a row gives away no letter or position. */
function rowOf(slot: Slot): Row {
  const length = slot.kind === "hidden" ? slot.length : slot.word.text.length;
  if (slot.kind !== "solved") return { squares: Array<Square>(length).fill("missed"), points: 0 };
  const { points } = slot;
  return {
    squares: Array<Square>(length)
      .fill("seen")
      .fill("unseen", 0, points - length),
    points,
  };
}
