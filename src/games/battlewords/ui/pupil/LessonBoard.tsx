import { type ReactNode, useCallback, useEffect, useState } from "react";
import { SECOND } from "#engine/durations.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Loading } from "#web/frame/Loading.tsx";
import { NextPupilButton } from "#web/groups/classes/NextPupilButton.tsx";
import { Reconnecting } from "#web/room/screens/RoomNotice.tsx";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import { countRight } from "../../lessons/head-start.ts";
import type { LessonHeading } from "../../lessons/lesson.ts";
import type { GivenBoard, PupilLesson } from "../../lessons/responses.ts";
import type { Move } from "../../rules/moves.ts";
import { roomTheme } from "../contest/theme.tsx";
import { LessonClock } from "../lessons/LessonClock.tsx";
import { Submarine } from "../lessons/Submarine.tsx";
import { Play } from "../Play.tsx";
import { RefusalNote } from "../page/Note.tsx";
import { useServerGame } from "../useServerGame.ts";
import styles from "./LessonBoard.module.css";
import { Progress } from "./Progress.tsx";
import { DeskButton, PupilPage, SmallNextPupil, Waiting } from "./PupilPage.tsx";
import { useText } from "./text/text.ts";
import type { BoardRequests } from "./useBoard.ts";
import { useVisit } from "./visit.ts";

const SLOW_CONNECTION = 4 * SECOND;
const ADDED_TIME_SHOWS = 6 * SECOND;

/** A move that is refused for one of these shows that this page is behind the lesson. */
const BEHIND = ["lesson-paused", "lesson-over", "signed-out"];

interface Props extends BoardRequests {
  readonly own: PupilLesson;
  readonly board: GivenBoard;
}

/** One of a pupil's boards, which the server runs. */
export function LessonBoard({ own, board, refusal, askAgain, askForNext }: Props): ReactNode {
  const t = useText();
  const { refresh } = useVisit();
  const { table, play: send, connection, isMissing } = useServerGame(board.ticket, board.preview);
  const isPaused = own.lesson.phase.kind === "paused";

  // The desk's feed is the whole class's, so it says nothing when this pupil may be done.
  const isOver = table?.view.ending !== undefined;
  useEffect(() => {
    if (isOver) void refresh();
  }, [isOver, refresh]);

  // Another tab has gone on to the next board, or the lesson or the sign-in is over.
  useEffect(() => {
    if (isMissing) askAgain();
  }, [isMissing, askAgain]);

  const play = useCallback(
    async (move: Move) => {
      const answer = await send(move);
      if (!answer.ok && answer.refusal.code === "board-set-aside") askAgain();
      if (!answer.ok && BEHIND.includes(answer.refusal.code)) void refresh();
      return answer;
    },
    [send, askAgain, refresh],
  );

  if (!table) return <Connecting />;
  const right = board.headStart && countRight(board.headStart, table.view);
  const progress = <Progress own={own} right={right} />;
  return (
    <>
      {/* The board stays drawn through a pause, so that a half-typed guess is still there. */}
      <div className={isPaused ? styles.covered : undefined}>
        <Play
          inLesson
          table={table}
          play={play}
          connection={connection}
          onNewGame={askForNext}
          nextLabel={own.isDone ? t("action.seeWords") : undefined}
          heading={<Heading lesson={own.lesson} progress={progress} />}
          result={
            <>
              <RefusalNote refusal={refusal} />
              <div className={styles.soFar}>
                {progress}
                <LessonClock lesson={own.lesson} />
                <SmallNextPupil />
              </div>
            </>
          }
        />
      </div>
      {isPaused && <Pause lesson={own.lesson} />}
      {connection === "offline" && <Reconnecting theme={roomTheme} />}
    </>
  );
}

function Connecting(): ReactNode {
  const t = useText();
  if (!useDelayPassed(SLOW_CONNECTION)) return <Loading />;
  return (
    <PupilPage>
      <Waiting title={t.room("unreachable.title")}>
        <p role="alert">{t.room("unreachable.reason")}</p>
      </Waiting>
    </PupilPage>
  );
}

interface HeadingProps {
  readonly lesson: LessonHeading;
  readonly progress: ReactNode;
}

/** A phone has room for a live lesson's clock or for homework's way back, but not for both. */
function Heading({ lesson, progress }: HeadingProps): ReactNode {
  const { session } = useVisit();
  return (
    <div className={styles.heading}>
      {lesson.schedule.kind === "homework" && <DeskButton />}
      <div className={styles.who}>
        <h1 translate="no">{session.pupil.name}</h1>
        {progress}
      </div>
      {lesson.schedule.kind === "live" && (
        <div className={styles.clock}>
          <LessonClock lesson={lesson} />
          <AddedTime minutes={lesson.schedule.minutes} />
        </div>
      )}
      <SmallNextPupil />
    </div>
  );
}

/** Says for a few seconds by how much a lesson's `minutes` have grown. */
function AddedTime({ minutes }: { readonly minutes: number }): ReactNode {
  const t = useText();
  const [told, setTold] = useState(minutes);
  useEffect(() => {
    const timer = setTimeout(setTold, ADDED_TIME_SHOWS, minutes);
    return () => clearTimeout(timer);
  }, [minutes]);
  return (
    <p role="status" className={styles.added}>
      {minutes > told && t("play.added", { count: minutes - told })}
    </p>
  );
}

function Pause({ lesson }: { readonly lesson: LessonHeading }): ReactNode {
  const t = useText();
  const { session } = useVisit();
  return (
    <Dialog
      title={t("play.paused.title")}
      className={styles.pause}
      actions={<NextPupilButton session={session} />}
    >
      <Submarine className={styles.resting} />
      <LessonClock lesson={lesson} className={styles.held} />
      <p>{t("play.paused.body")}</p>
    </Dialog>
  );
}
