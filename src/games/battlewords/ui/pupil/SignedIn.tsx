import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";
import type { Refusal, Result } from "#engine/result.ts";
import { useBack } from "#web/frame/back.ts";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import type { PupilSession } from "#web/groups/classes/Gate.tsx";
import { useFollowed } from "#web/state/useFollowed.ts";
import type { Desk as DeskAnswer, PupilLesson } from "../../lessons/responses.ts";
import { callLessons } from "../lessons/api.ts";
import { ThemedPage } from "../page/ThemedPage.tsx";
import { Desk } from "./Desk.tsx";
import { Lesson } from "./Lesson.tsx";
import { Refused } from "./PupilPage.tsx";
import { isToPlay } from "./useBoard.ts";
import { Visit } from "./visit.ts";

/** A pupil's desk, or the lesson that they have open. All of it goes when they are signed out. */
export function SignedIn({ session }: { readonly session: PupilSession }): ReactNode {
  const { group, className } = session;
  const { current, isCutOff, refresh } = useFollowed(
    (): Promise<Result<DeskAnswer>> => callLessons("desk", { group, onScreen: openId }),
  );
  const lessons = current?.ok ? current.value.lessons : [];
  const refusal = current?.ok === false ? current.refusal : undefined;
  const isSignedOut = useSignOutCheck(session, refusal);

  const [openId, open] = useOpenLesson(lessons);
  const shown = lessons.find(({ lesson }) => lesson.id === openId);
  function toDesk(): void {
    // The desk is read again with no lesson on screen, for the earlier lessons and the latest counts.
    flushSync(() => open(undefined));
    void refresh();
  }
  useBack(shown && toDesk);

  function screen(): ReactNode {
    if (!current || isSignedOut) return <FirstPaint />;
    if (refusal) return <Refused isDesk refusal={refusal} onRetry={refresh} />;
    if (shown) return <Lesson key={shown.lesson.id} own={shown} />;
    return <Desk lessons={lessons} hasLostLesson={openId !== undefined} onOpen={open} />;
  }

  return (
    // The title stays in the browser's history, so it never has the pupil's name.
    <ThemedPage title={className} hidesOrb>
      <Visit value={{ session, isCutOff: isCutOff && !refusal, refresh, toDesk }}>{screen()}</Visit>
    </ThemedPage>
  );
}

/** Has the gate look again once the server no longer takes this device for the pupil. */
function useSignOutCheck(session: PupilSession, refusal?: Refusal): boolean {
  const isSignedOut = refusal?.code === "not-a-pupil";
  const recheck = useEffectEvent(() => void session.recheck());
  useEffect(() => {
    if (isSignedOut) recheck();
  }, [isSignedOut]);
  return isSignedOut;
}

/**
 * The ID of the lesson on screen. It is not in the address, where the next pupil would find it. A
 * live lesson opens by itself once for its lobby and once when it starts, so Back can leave it.
 */
function useOpenLesson(
  lessons: readonly PupilLesson[],
): [id: string | undefined, open: (id: string | undefined) => void] {
  const [openId, setOpenId] = useState<string>();
  const [called, setCalled] = useState<readonly string[]>([]);

  const live = liveLessonAmong(lessons)?.lesson;
  const call = live && `${live.id} ${live.phase.kind === "lobby" ? "lobby" : "start"}`;
  if (live && call && !called.includes(call)) {
    setCalled([...called, call]);
    // A lobby that the teacher makes for tomorrow must not interrupt tonight's homework.
    const isPlaying = lessons.some((own) => own.lesson.id === openId && isToPlay(own));
    if (live.phase.kind !== "lobby" || !isPlaying) setOpenId(live.id);
  }
  return [openId, setOpenId];
}

/** The live lesson that the class must mean: the only one that has started, or else the only one. */
function liveLessonAmong(lessons: readonly PupilLesson[]): PupilLesson | undefined {
  const live = lessons.filter((own) => own.lesson.schedule.kind === "live" && isToPlay(own));
  const started = live.filter(({ lesson }) => lesson.phase.kind !== "lobby");
  const likeliest = started.length > 0 ? started : live;
  return likeliest.length === 1 ? likeliest[0] : undefined;
}
