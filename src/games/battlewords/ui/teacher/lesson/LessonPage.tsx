import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import type { ClassView } from "#engine/api/class.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import buttons from "#web/controls/Button.module.css";
import { Icon } from "#web/controls/Icon.tsx";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { useByName } from "#web/groups/classes/Initial.tsx";
import { useClass } from "#web/groups/classes/useClass.ts";
import { useFollowed } from "#web/state/useFollowed.ts";
import type { Report } from "../../../lessons/responses.ts";
import { writtenOut } from "../../../words/lists.ts";
import { classPath, projectorPath } from "../../lessons/address.ts";
import { callLessons } from "../../lessons/api.ts";
import { LessonClock } from "../../lessons/LessonClock.tsx";
import { CodeCard, HowToJoin } from "../CodeCard.tsx";
import { Exports } from "../Exports.tsx";
import { Word } from "../Marks.tsx";
import { CutOff, NotOpened } from "../NotOpened.tsx";
import { useIsPrinting } from "../printing.ts";
import { Panel, TeacherPage } from "../TeacherPage.tsx";
import { useText } from "../text/text.ts";
import { Attendance } from "./Attendance.tsx";
import { HardestWords } from "./HardestWords.tsx";
import { LessonControls } from "./LessonControls.tsx";
import { LessonOptions } from "./LessonOptions.tsx";
import styles from "./LessonPage.module.css";
import { GridLegend, MarksGrid } from "./MarksGrid.tsx";
import { PrintedReport } from "./PrintedReport.tsx";
import { PupilDialog } from "./PupilDialog.tsx";

const SCREEN_ICON = "M3 4.5h18M4.5 4.5V16h15V4.5M12 16v2l-3.5 3m3.5-3 3.5 3";
const NEW_WINDOW_ICON = "M10 5.5H4.5v14h14V14M14 4h6v6m0-6-8.5 8.5";

/** In pixels. On a narrower screen the spellings would leave room for only a word or two. */
const ROOM_FOR_SPELLINGS = 544;

interface Props {
  readonly group: string;
  readonly lesson: string;
}

/** A lesson as its teacher follows it, from the lobby to the report. */
export function LessonPage({ group, lesson }: Props): ReactNode {
  const { current, isCutOff, refresh } = useFollowed(() => callLessons("report", { lesson }));
  const taught = useClass(group).current;
  const view = taught?.ok ? taught.value : undefined;
  const pupils = useByName(current?.ok ? current.value.pupils : []);
  if (!current?.ok) return <NotOpened group={group} refusal={current?.refusal} />;
  return <Lesson {...{ group, view, isCutOff, refresh }} report={{ ...current.value, pupils }} />;
}

interface LessonProps {
  readonly group: string;
  readonly report: Report;
  /** Absent until it has arrived. */
  readonly view?: ClassView;
  readonly isCutOff: boolean;
  readonly refresh: () => Promise<void>;
}

function Lesson({ group, report, view, isCutOff, refresh }: LessonProps): ReactNode {
  const t = useText();
  const isPrinting = useIsPrinting();
  const { lesson, className, pupils } = report;
  const { phase, schedule, wordCount, madeAt } = lesson;
  const hasEnded = phase.kind === "ended";
  const hasResults = pupils.some(({ status }) => status !== "absent" && status !== "waiting");
  // The button that ended the lesson has gone, so the focus needs a new place.
  useEffect(() => {
    if (hasEnded) focusTitleIfLost();
  }, [hasEnded]);
  const attendance = <Attendance report={report} view={view} />;
  return (
    <TeacherPage
      title={lesson.title || t("lesson.untitled")}
      subtitle={t(`lesson.about.${schedule.kind}`, { className, count: wordCount, madeAt })}
      back={{ path: classPath(group), label: t("lesson.toClass") }}
      actions={
        <>
          <LessonClock lesson={lesson} className={styles.clock} />
          <ProjectorLinks path={projectorPath(group, lesson.id)} />
          <LessonControls lesson={lesson} refresh={refresh} className={styles.controls} />
          <LessonOptions group={group} lesson={lesson} refresh={refresh} />
        </>
      }
    >
      <Announcement>{t(`lesson.phase.${phase.kind}`)}</Announcement>
      <CutOff isCutOff={isCutOff} />
      {hasResults ? (
        <div className={styles.report}>
          <div className={styles.side} data-has-ended={hasEnded}>
            {view && !hasEnded && <CodeCard view={view} />}
            {!hasEnded && attendance}
            <HardestWords group={group} report={report} />
            {hasEnded && attendance}
          </div>
          <Results group={group} report={report} />
        </div>
      ) : (
        <div className={styles.lobby}>
          {view && !hasEnded && <HowToJoin view={view} />}
          {attendance}
          <WordList report={report} />
        </div>
      )}
      {isPrinting && hasResults && <PrintedReport report={report} />}
    </TeacherPage>
  );
}

function ProjectorLinks({ path }: { readonly path: string }): ReactNode {
  const t = useText();
  // A window, unlike a tab, can be dragged to the other screen with this page still in view.
  function openWindow(event: MouseEvent): void {
    if (open(path, "projector", "popup,width=1280,height=720")) event.preventDefault();
  }
  return (
    <div className={styles.projector}>
      <LinkButton href={`~${path}`}>
        <Icon path={SCREEN_ICON} strokeWidth={2} />
        {t("lesson.projector.here")}
      </LinkButton>
      <a
        href={path}
        target="projector"
        aria-label={t("lesson.projector.window")}
        title={t("lesson.projector.window")}
        className={buttons.button}
        onClick={openWindow}
      >
        <Icon path={NEW_WINDOW_ICON} strokeWidth={2} />
      </a>
    </div>
  );
}

function Results({ group, report }: Pick<LessonProps, "group" | "report">): ReactNode {
  const t = useText();
  const [showsSpellings, setShowsSpellings] = useState(() => innerWidth >= ROOM_FOR_SPELLINGS);
  const [opened, setOpened] = useState<string>();
  const { lesson, className, pupils } = report;
  const pupil = pupils.find(({ id }) => id === opened);
  return (
    <Panel
      title={t("report.title")}
      className={styles.results}
      aside={
        <Exports
          name={`${className} - ${lesson.title || t("lesson.untitled")}`}
          readCsv={(format) => callLessons("report-csv", { lesson: lesson.id, ...format })}
        >
          <Toggle
            label={t("report.showSpellings")}
            checked={showsSpellings}
            onChange={setShowsSpellings}
          />
        </Exports>
      }
    >
      <MarksGrid report={report} showsSpellings={showsSpellings} onOpenPupil={setOpened} />
      <GridLegend report={report} />
      {pupil && <PupilDialog {...{ group, report, pupil }} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}

function WordList({ report }: Pick<LessonProps, "report">): ReactNode {
  const t = useText();
  const hasEnded = report.lesson.phase.kind === "ended";
  return (
    <Panel title={t("lesson.words.title")} className={styles.words}>
      {!hasEnded && <p>{t("lesson.words.private")}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul aria-label={t("lesson.words.title")} tabIndex={0}>
        {report.words.map(({ entry }) => (
          <li key={writtenOut(entry)}>
            <Word entry={entry} /> {entry.meaning && <small>{entry.meaning}</small>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
