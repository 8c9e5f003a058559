import { type ReactNode, useEffect } from "react";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { useFollowed } from "#web/state/useFollowed.ts";
import type { ProjectorView } from "../../../lessons/responses.ts";
import { callLessons } from "../../lessons/api.ts";
import { LessonClock } from "../../lessons/LessonClock.tsx";
import { ThemedPage } from "../../page/ThemedPage.tsx";
import { NotOpened } from "../NotOpened.tsx";
import { useText } from "../text/text.ts";
import { ControlBar } from "./ControlBar.tsx";
import { Crew } from "./Crew.tsx";
import { Ending } from "./Ending.tsx";
import { HowToJoin } from "./HowToJoin.tsx";
import styles from "./Projector.module.css";
import { Voyage } from "./Voyage.tsx";

interface Props {
  readonly group: string;
  readonly lesson: string;
}

/** A lesson on the classroom's wall, from its lobby to its podium. */
export function Projector({ group, lesson }: Props): ReactNode {
  const { current, isCutOff, refresh } = useFollowed(() => callLessons("projector", { lesson }));
  const isShown = current?.ok === true;
  useEffect(() => {
    if (isShown) focusTitleIfLost();
  }, [isShown]);

  if (!current?.ok) return <NotOpened group={group} refusal={current?.refusal} />;
  const view = current.value;
  return (
    <ThemedPage title={view.lesson.title} hidesOrb={view.lesson.phase.kind === "lobby"}>
      <div className={styles.projector}>
        <header className={styles.heading}>
          <h1>{view.lesson.title}</h1>
          <p>{view.className}</p>
        </header>
        <Stage view={view} />
        <ControlBar group={group} view={view} isCutOff={isCutOff} refresh={refresh} />
      </div>
    </ThemedPage>
  );
}

function Stage({ view }: { readonly view: ProjectorView }): ReactNode {
  const t = useText();
  const { lesson, joining, joined, progress, ending } = view;
  if (ending) return <Ending ending={ending} language={lesson.language} right={progress.right} />;
  if (lesson.phase.kind === "lobby") {
    return (
      <div className={styles.lobby}>
        <HowToJoin joining={joining} />
        <Crew pupils={joined}>
          <LessonClock lesson={lesson} />
        </Crew>
      </div>
    );
  }

  const isPaused = lesson.phase.kind === "paused";
  return (
    <div className={styles.play}>
      <div className={styles.clock}>
        <LessonClock lesson={lesson} className={styles[lesson.schedule.kind]} />
      </div>
      <p role="status" className={styles.paused}>
        {isPaused && t("projector.paused")}
      </p>
      <HowToJoin joining={joining} isSmall />
      <Voyage progress={progress} crew={joined} isUnderWay={!isPaused} />
    </div>
  );
}
