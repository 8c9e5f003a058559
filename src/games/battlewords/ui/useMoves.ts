import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { Refusal } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Effect } from "./audio/effects.ts";
import { playSound } from "./audio/sounds.ts";
import { MoveQueue } from "./move-queue.ts";

const DOUBLE_TAP: Millis = 400;
/** In a tunnel a socket goes quiet without closing. A working mobile connection answers sooner. */
const SLOW_ANSWER: Millis = 500;

const NO_MOVES = makeObservable<readonly Move[]>([]);

interface Answer {
  /** Counts answers, so that the same refusal twice running is shown twice. */
  readonly count: number;
  readonly refusal?: Refusal;
}

/** How a game that the server runs is connected to it. */
export type Connection = "online" | "offline";

export interface Moves {
  readonly answer: Answer;
  /** Resolves with false if the move was refused or taken back. */
  readonly makeMove: (move: Move) => Promise<boolean>;
  /** The moves that the server has yet to answer, in order. */
  readonly queued: readonly Move[];
  /** Whether they are held up, and are not just on their way. */
  readonly isWaiting: boolean;
  readonly takeBack: () => void;
}

/** Sends moves one at a time, and keeps the latest answer. */
export function useMoves(play: RoomControls<Move>["play"], connection?: Connection): Moves {
  const latestPlay = useRef(play);
  useLayoutEffect(() => {
    latestPlay.current = play;
  });
  const [queue] = useState(() => new MoveQueue((move) => latestPlay.current(move)));
  // A game in this browser answers within a frame, so its queue is not worth drawing.
  const queued = useObservable(connection ? queue.moves : NO_MOVES);
  const isSlow = useIsSlow(queued[0]);
  const isWaiting = queued.length > 0 && (isSlow || connection === "offline");

  const [answer, setAnswer] = useState<Answer>({ count: 0 });
  const acceptedAt = useRef(Number.NEGATIVE_INFINITY);
  const makeMove = useCallback(
    async (move: Move): Promise<boolean> => {
      const played = await queue.add(move);
      if (typeof played === "string") return played === "needless";
      const refusal = played.ok ? undefined : played.refusal;
      if (!refusal) acceptedAt.current = performance.now();
      // The second tap of a double tap is refused, because the cell is open or the guess box is
      // empty. Showing that refusal would hide the result of the first tap.
      else if (isRepeat(move, refusal) && performance.now() - acceptedAt.current < DOUBLE_TAP)
        return false;
      if (refusal) playSound("refused");
      setAnswer(({ count }) => ({ count: count + 1, refusal }));
      return played.ok;
    },
    [queue],
  );

  return { answer, makeMove, queued, isWaiting, takeBack: queue.takeBack };
}

/** Each move is timed by itself, so that many quick taps on a working connection are not slow. */
function useIsSlow(sent: Move | undefined): boolean {
  const [slow, setSlow] = useState<Move>();
  useEffect(() => {
    const timer = sent && setTimeout(setSlow, SLOW_ANSWER, sent);
    return () => clearTimeout(timer);
  }, [sent]);
  return sent !== undefined && sent === slow;
}

function isRepeat(move: Move, { code }: Refusal): boolean {
  return code === "already-revealed" || (move.type === "guess" && move.text === "");
}

/** Plays each move's sound once, and not again on a reload. */
export function useMoveSounds({ sequence, view }: TableSnapshot<View>): void {
  const heard = useRef(sequence);
  useEffect(() => {
    if (heard.current !== sequence) playSound(soundOf(view));
    heard.current = sequence;
  }, [sequence, view]);
}

function soundOf({ latest, ending }: View): Effect {
  if (ending === "all-solved") return "won";
  if (ending || !latest || latest.kind === "gave-up") return "lost";
  if (latest.kind === "clue") return "hint";
  if (latest.kind === "chose") return "key";
  if (latest.kind !== "hit") return latest.kind;
  if (latest.solve) return "right";
  return latest.hinted ? "hint" : "hit";
}
