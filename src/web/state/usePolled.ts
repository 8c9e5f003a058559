import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import { isOutage } from "../room/api.ts";
import { useRequestOnMount } from "./useRequest.ts";

export interface Polled<Value> {
  /** The server's last answer. An outage replaces it only if there has been no other. */
  readonly current?: Result<Value>;
  readonly isCutOff: boolean;
  /** Asks again now, and resolves once the answer is in. */
  readonly refresh: () => Promise<void>;
}

/**
 * Keeps an answer from the server fresh while the page is visible. It stops asking after a refusal
 * that is not an outage, or once `mayChange` says that the answer is final.
 */
export function usePolled<Value>(
  read: () => Promise<Result<Value>>,
  every: Millis,
  mayChange: (value: Value) => boolean = () => true,
): Polled<Value> {
  const { answer, pending, send: refresh } = useRequestOnMount(read, { concurrent: true });
  const isCutOff = answer?.ok === false && isOutage(answer.refusal);
  const [last, setLast] = useState<Result<Value>>();
  if (answer && !isCutOff && answer !== last) setLast(answer);

  const isDue = !pending && (isCutOff || (answer?.ok === true && mayChange(answer.value)));
  useEffect(() => {
    if (!isDue) return undefined;
    const refreshIfVisible = (): void => void (document.hidden || refresh());
    // A server on this same machine answers with no network, so only a failure stops the timer.
    const timer = isCutOff && !navigator.onLine ? undefined : setInterval(refreshIfVisible, every);
    document.addEventListener("visibilitychange", refreshIfVisible);
    addEventListener("online", refreshIfVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfVisible);
      removeEventListener("online", refreshIfVisible);
    };
  }, [isDue, isCutOff, every, refresh]);
  return { current: last ?? answer, isCutOff, refresh };
}
