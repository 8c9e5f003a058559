import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { Refusal, Result } from "#engine/result.ts";
import { isOutage } from "../room/api.ts";
import { useRequest, useRequestOnMount } from "../state/useRequest.ts";

const ASK_EVERY: Millis = 1500;

type Step = () => Promise<Result<unknown>>;

export interface LinkStage<Stage> {
  /** The server's last answer. An outage replaces it only if there has been no other. */
  readonly current?: Result<Stage>;
  readonly isCutOff: boolean;
  /** Sends a request, and then finds out how things stand. */
  readonly take: (step: Step) => void;
  /** Why the last step was refused. */
  readonly refusal?: Refusal;
}

/** How a link stands. It keeps asking for as long as the other device may change that. */
export function useLinkStage<Stage extends { readonly stage: string } | undefined>(
  read: () => Promise<Result<Stage>>,
  mayChange: (stage: Stage) => boolean,
): LinkStage<Stage> {
  const { answer, pending, send: refresh } = useRequestOnMount(read, { concurrent: true });
  const isCutOff = answer?.ok === false && isOutage(answer.refusal);
  const [last, setLast] = useState<Result<Stage>>();
  if (answer && !isCutOff && answer !== last) setLast(answer);

  const isWaiting = isCutOff || (answer?.ok === true && mayChange(answer.value));
  useEffect(() => {
    if (pending || !isWaiting) return undefined;
    const timer = setTimeout(refresh, ASK_EVERY);
    return () => clearTimeout(timer);
  }, [pending, isWaiting, refresh]);

  const { send: take, refusal } = useRequest(async (step: Step) => {
    const taken = await step();
    await refresh();
    return taken;
  });
  // A step whose answer was lost may have been taken, so only the stage speaks once it has moved on.
  const [stageAtStep, setStageAtStep] = useState<string>();
  const stage = last?.ok ? last.value?.stage : undefined;
  return {
    current: last ?? answer,
    isCutOff,
    take(step: Step): void {
      setStageAtStep(stage);
      void take(step);
    },
    refusal: refusal && isOutage(refusal) && stage !== stageAtStep ? undefined : refusal,
  };
}
