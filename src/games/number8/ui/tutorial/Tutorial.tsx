import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useBack } from "#web/frame/back.ts";
import { Loading } from "#web/frame/Loading.tsx";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { useText } from "../../text/text.ts";
import { Lesson } from "./Lesson.tsx";
import { CAST_OF_LESSON, lessonKit, planLesson } from "./lesson-kit.ts";

interface Props {
  /** Called when the tutorial is finished or skipped. */
  readonly onDone: () => void;
}

/** The first game, in a room of its own. A reload resumes it, and leaving winds it back. */
export function Tutorial({ onDone }: Props): ReactNode {
  const t = useText();
  const { state, controls, begin } = useLocalRoom(lessonKit);

  function restart(): void {
    void begin(planLesson(t("tutorial.learner"), t(`theme.cast.${CAST_OF_LESSON.opponent}`)));
  }

  function leave(): void {
    restart();
    onDone();
  }

  useBack(leave);

  const start = useEffectEvent(restart);
  useEffect(() => {
    if (state.status === "missing") start();
  }, [state.status]);

  const room = state.status === "open" ? state.snapshot : undefined;
  if (!room?.table) return <Loading />;
  return (
    <Lesson
      key={room.table.id}
      room={room}
      view={room.table.view}
      controls={controls}
      onRestart={restart}
      onLeave={leave}
    />
  );
}
