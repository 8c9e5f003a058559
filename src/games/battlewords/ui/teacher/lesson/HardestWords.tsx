import { type ReactNode, useRef, useState } from "react";
import { useLocation } from "wouter";
import { freshId } from "#engine/random.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { ScrollCue } from "#web/controls/ScrollCue.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import type { Report } from "../../../lessons/responses.ts";
import { LONGEST_TITLE } from "../../../words/own/own-list.ts";
import { lessonPath } from "../../lessons/address.ts";
import { callLessons } from "../../lessons/api.ts";
import { Note } from "../../page/Note.tsx";
import { MarkBar, Word } from "../Marks.tsx";
import { Panel } from "../TeacherPage.tsx";
import { countReached, misspellingsOf } from "../tally.ts";
import { type Text, useText } from "../text/text.ts";
import styles from "./HardestWords.module.css";

const MOST_WORDS = 10;
const MOST_SPELLINGS = 3;

interface Props {
  readonly group: string;
  readonly report: Report;
}

export function HardestWords({ group, report }: Props): ReactNode {
  const t = useText();
  return (
    <Panel title={t("report.hardest.title")} className={styles.panel}>
      <HardestList report={report} />
      {report.hardest.length > 0 && <PractiseMissed group={group} report={report} />}
    </Panel>
  );
}

/** The hardest words, each with how many knew it and its commonest wrong spellings. */
export function HardestList({ report }: Pick<Props, "report">): ReactNode {
  const t = useText();
  const { hardest, words } = report;
  if (hardest.length === 0) {
    const isAnyKnown = words.some(({ counts }) => counts.known > 0);
    return <p className={styles.none}>{t(`report.hardest.${isAnyKnown ? "none" : "early"}`)}</p>;
  }
  return <Ranking report={report} />;
}

function Ranking({ report }: Pick<Props, "report">): ReactNode {
  const t = useText();
  const list = useRef<HTMLOListElement>(null);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol ref={list} aria-label={t("report.hardest.title")} tabIndex={0} className={styles.list}>
        {report.hardest.slice(0, MOST_WORDS).map((index) => (
          <HardWord key={index} report={report} index={index} />
        ))}
      </ol>
      <ScrollCue area={list} />
    </>
  );
}

function HardWord({ report, index }: { report: Report; index: number }): ReactNode {
  const t = useText();
  const word = report.words[index];
  if (!word) return null;
  const { entry, counts } = word;
  const spellings = misspellingsOf(report, index)
    .slice(0, MOST_SPELLINGS)
    .map((each) => t("report.hardest.spelling", each))
    .join(", ");
  return (
    <li>
      <Word entry={entry} />{" "}
      <small>
        {t("report.hardest.knew", { count: counts.known, total: countReached(counts) })}
      </small>{" "}
      <MarkBar counts={{ ...counts, "not-reached": 0 }} />
      {spellings && (
        <p>
          <span className="for-screen-readers">{t("report.hardest.typed")} </span>
          <bdi translate="no">{spellings}</bdi>
        </p>
      )}
    </li>
  );
}

/** Makes a lesson of the words that were not known, and goes to it. */
function PractiseMissed({ group, report: { lesson } }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [key] = useState(freshId);
  const { send, pending, refusal } = useRequest(
    () =>
      callLessons("make-from-missed", {
        lesson: lesson.id,
        title: reviewTitle(t, lesson.title),
        key,
      }),
    { onAccepted: (made) => navigate(`~${lessonPath(group, made.lesson)}`) },
  );
  return (
    <>
      <Button primary={lesson.phase.kind === "ended"} aria-busy={pending} onClick={send}>
        <Icon name="again" />
        {t("report.hardest.practise")}
      </Button>
      {refusal && <Note role="alert">{t.refusal(refusal)}</Note>}
    </>
  );
}

/** A review of a review keeps its title. A long one is cut between characters. */
function reviewTitle(t: Text, title: string): string {
  const prefix = t("report.hardest.review");
  if (title === "") return prefix;
  if (title.startsWith(prefix)) return title;
  const whole = `${prefix} · ${title}`;
  return whole.slice(0, LONGEST_TITLE).replace(/[\ud800-\udbff]$/, "");
}
