import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import type { ClassView } from "#engine/api/class.ts";
import { Choice } from "#web/controls/Choice.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { LinkButton } from "#web/controls/LinkButton.tsx";
import { ClassTools } from "#web/groups/classes/ClassTools.tsx";
import { Roster } from "#web/groups/classes/Roster.tsx";
import { useClass } from "#web/groups/classes/useClass.ts";
import { useFollowed } from "#web/state/useFollowed.ts";
import type { ClassHistory } from "../../../lessons/responses.ts";
import { newLessonPath, PUPIL_QUERY, TEACH_PATH } from "../../lessons/address.ts";
import { callLessons } from "../../lessons/api.ts";
import { CodeCard, HowToJoin } from "../CodeCard.tsx";
import { Exports } from "../Exports.tsx";
import { CutOff, NotOpened } from "../NotOpened.tsx";
import { splitColumns, useIsPrinting } from "../printing.ts";
import { Panel, TeacherPage } from "../TeacherPage.tsx";
import { useText } from "../text/text.ts";
import styles from "./ClassPage.module.css";
import { LessonList } from "./LessonList.tsx";
import { ProgressTable } from "./ProgressTable.tsx";
import { PupilStory } from "./PupilStory.tsx";
import { type PlayedLesson, playedLessons } from "./progress.ts";

/** As many as fit across an upright sheet of A4, which is narrower than Letter. */
const LESSONS_ACROSS = 10;

/** A class as its teacher sees it, or the progress of the one pupil that the address names. */
export function ClassPage({ group }: { readonly group: string }): ReactNode {
  const [search] = useSearchParams();
  const { current, isCutOff } = useFollowed(() => callLessons("history", { group }));
  const taught = useClass(group).current;
  const view = taught?.ok ? taught.value : undefined;
  if (!current?.ok) return <NotOpened group={group} refusal={current?.refusal} />;
  const history = current.value;
  const pupil = history.pupils.find(({ id }) => id === search.get(PUPIL_QUERY));
  if (pupil) return <PupilStory key={pupil.id} {...{ group, history, pupil, isCutOff }} />;
  return <Overview {...{ group, history, view, isCutOff }} />;
}

interface Props {
  readonly group: string;
  readonly history: ClassHistory;
  /** Absent until it has arrived. */
  readonly view?: ClassView;
  readonly isCutOff: boolean;
}

function Overview({ group, history, view, isCutOff }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { className, pupils, lessons } = history;
  const played = playedLessons(history);
  // Chosen once, so that a pupil's first answer cannot take away a roster that is being typed.
  const [tab, setTab] = useState<"progress" | "roster">(played.length > 0 ? "progress" : "roster");
  return (
    <TeacherPage
      title={className}
      subtitle={t("class.about", { pupils: pupils.length, lessons: lessons.length })}
      back={{ path: TEACH_PATH, label: t("class.toClasses") }}
      actions={
        <>
          <LinkButton primary href={`~${newLessonPath({ group })}`}>
            <Icon name="plus" />
            {t("class.newLesson")}
          </LinkButton>
          {view && (
            <ClassTools view={view} onGone={() => navigate(`~${TEACH_PATH}`, { replace: true })} />
          )}
        </>
      }
    >
      <CutOff isCutOff={isCutOff} />
      <div className={clsx(styles.columns, lessons.length === 0 && styles.fresh)}>
        <div className={styles.side}>
          {lessons.length > 0 ? (
            <>
              {view && <CodeCard view={view} />}
              <LessonList group={group} history={history} />
            </>
          ) : (
            <>
              {view && <HowToJoin view={view} />}
              <Panel title={t("class.lessons.title")}>
                <p>{t("class.lessons.none")}</p>
              </Panel>
            </>
          )}
        </div>
        <Panel
          title={t(`class.${played.length > 0 ? tab : "roster"}.title`)}
          className={styles.main}
          aside={
            played.length > 0 && (
              <Exports
                name={className}
                readCsv={(format) => callLessons("history-csv", { group, ...format })}
              >
                <Choice
                  label={t("class.show")}
                  options={(["progress", "roster"] as const).map((value) => ({
                    value,
                    label: t(`class.${value}.title`),
                  }))}
                  value={tab}
                  onChange={setTab}
                />
              </Exports>
            )
          }
        >
          {tab === "progress" && played.length > 0 ? (
            <>
              <ProgressTable group={group} pupils={pupils} lessons={played} />
              <p className={styles.key}>{t("class.progress.key")}</p>
            </>
          ) : (
            <div className={styles.roster}>{view && <Roster view={view} />}</div>
          )}
        </Panel>
      </div>
      <PrintedClass group={group} history={history} played={played} />
    </TeacherPage>
  );
}

interface PrintedProps extends Pick<Props, "group" | "history"> {
  readonly played: readonly PlayedLesson[];
}

function PrintedClass({ group, history: { pupils }, played }: PrintedProps): ReactNode {
  const t = useText();
  if (!useIsPrinting()) return null;
  const parts = splitColumns(played.length, LESSONS_ACROSS);
  return (
    <div className={styles.printed}>
      <p>{played.length > 0 ? t("class.progress.key") : t.list(pupils.map(({ name }) => name))}</p>
      {parts.map(({ from, to }) => (
        <Panel
          key={from}
          title={
            parts.length === 1
              ? t("class.progress.title")
              : t("class.progress.part", { from: from + 1, to, total: played.length })
          }
        >
          <ProgressTable group={group} pupils={pupils} lessons={played} columns={{ from, to }} />
        </Panel>
      ))}
    </div>
  );
}
