import { type ComponentType, type ReactNode, type Ref, useRef, useState } from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { useText } from "../../text/text.ts";
import type { ListEntry } from "../../words/lists.ts";
import { MOST_IN_PLAY } from "../../words/own/own-list.ts";
import type { Doubt, LeftOut } from "../../words/own/parsed-list.ts";
import { Note } from "../page/Note.tsx";
import { clip } from "./clip.ts";
import styles from "./ListPreview.module.css";
import { changeList, type SavedList } from "./saved-lists.ts";
import type { ListAnalysis } from "./useListAnalysis.ts";
import { FillUp, WordCounts } from "./WordCounts.tsx";

const PAGE_SIZE = 50;

interface Props {
  readonly list: SavedList;
  readonly analysis: ListAnalysis;
}

/** What was read from a list, what was left out, and what its author still has to settle. */
export function ListPreview({ list, analysis }: Props): ReactNode {
  const t = useText();
  const { entries, fillers, leftOut, doubts, pending } = analysis;
  const leftOutHeading = useRef<HTMLHeadingElement>(null);
  const leftOutTitle = t("ownLists.leftOut", { count: leftOut.length });
  const isGarbled =
    leftOut.some(({ reason }) => reason === "garbled") ||
    entries.some(({ meaning }) => meaning?.includes("\uFFFD"));

  return (
    <>
      <WordCounts analysis={analysis} />
      {!list.text && <p className={styles.help}>{t("ownLists.editor.help")}</p>}
      {pending && <p className={styles.help}>{t("ownLists.editor.pending")}</p>}
      {isGarbled && <Note>{t("ownLists.garbled")}</Note>}
      {entries.length > MOST_IN_PLAY && (
        <Note>{t("ownLists.sampled", { most: MOST_IN_PLAY })}</Note>
      )}
      {doubts.map((doubt) => (
        <Question key={doubt.question} list={list} doubt={doubt} />
      ))}
      {entries.length > 0 && (
        <FillUp analysis={analysis} onChange={(spare) => changeList(list.id, { spare })} />
      )}
      <CopyOffer after="list" isUnfinished={!analysis.ready} />
      <PagedList
        title={t("ownLists.read", { count: entries.length })}
        items={entries}
        Row={WordRow}
        aside={
          leftOut.length > 0 && (
            <button
              type="button"
              className={styles.jump}
              onClick={() => leftOutHeading.current?.focus()}
            >
              {leftOutTitle}
            </button>
          )
        }
      />
      <PagedList
        title={t("ownLists.added", { count: fillers.length })}
        items={fillers}
        Row={WordRow}
      />
      <PagedList title={leftOutTitle} items={leftOut} Row={LeftOutRow} ref={leftOutHeading} />
    </>
  );
}

/** Asks about text that can be read in two ways, and shows which way it is being read. */
function Question({ list, doubt }: { readonly list: SavedList; readonly doubt: Doubt }): ReactNode {
  const t = useText();
  const { question, text, answer } = doubt;
  return (
    <Note>
      <Choice
        label={t(`ownLists.doubt.${question}.ask`, { text: clip(text) })}
        options={(["yes", "no"] as const).map((value) => ({
          value,
          label: t(`ownLists.doubt.${question}.${value}`),
        }))}
        value={answer ? "yes" : "no"}
        onChange={(value) =>
          changeList(list.id, { answers: { ...list.answers, [question]: value === "yes" } })
        }
      />
    </Note>
  );
}

function WordRow({ word, meaning }: ListEntry): ReactNode {
  return (
    <li>
      <b translate="no">{word.toUpperCase()}</b>
      <span>{meaning}</span>
    </li>
  );
}

function LeftOutRow({ line, text, reason }: LeftOut): ReactNode {
  const t = useText();
  return (
    <li>
      <small>{t("ownLists.line", { line })}</small>
      <span>
        <span translate="no">{clip(text)}</span>
        <small>{t(`ownLists.reason.${reason}`)}</small>
      </span>
    </li>
  );
}

interface PagedListProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly Row: ComponentType<Item>;
  /** Drawn beside the title. */
  readonly aside?: ReactNode;
  /** The title, which can be given the focus. */
  readonly ref?: Ref<HTMLHeadingElement>;
}

/** Draws a page of items at a time, since there may be a hundred thousand. */
function PagedList<Item extends object>({
  title,
  items,
  Row,
  aside,
  ref,
}: PagedListProps<Item>): ReactNode {
  const t = useText();
  const [page, setPage] = useState(0);
  if (items.length === 0) return null;
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const current = Math.min(page, pages - 1);
  const turn = (by: number): void => setPage((current + by + pages) % pages);
  return (
    <section className={styles.list}>
      <div className={styles.top}>
        <h3 ref={ref} tabIndex={-1}>
          {title}
        </h3>
        {aside}
      </div>
      {pages > 1 && (
        <div className={styles.pages} data-repeats>
          <IconButton icon="back" label={t("leaderboard.page.previous")} onClick={() => turn(-1)} />
          <span aria-live="polite">{t("ownLists.page", { page: current + 1, pages })}</span>
          <IconButton icon="next" label={t("leaderboard.page.next")} onClick={() => turn(1)} />
        </div>
      )}
      <ul aria-label={title}>
        {items.slice(current * PAGE_SIZE, (current + 1) * PAGE_SIZE).map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state, and two can be alike
          <Row key={index} {...item} />
        ))}
      </ul>
    </section>
  );
}
