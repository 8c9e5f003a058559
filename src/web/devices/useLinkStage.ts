import { useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { Refusal, Result } from "#engine/result.ts";
import { isOutage } from "../room/api.ts";
import { type Polled, usePolled } from "../state/usePolled.ts";
import { useRequest } from "../state/useRequest.ts";

const ASK_EVERY: Millis = 1500;

type Step = () => Promise<Result<unknown>>;

export interface LinkStage<Stage> extends Omit<Polled<Stage>, "refresh"> {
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
  const { current, isCutOff, refresh } = usePolled(read, ASK_EVERY, mayChange);
  const stage = current?.ok ? current.value?.stage : undefined;
  const [stageAtStep, setStageAtStep] = useState<string>();
  const { send: take, refusal } = useRequest(async (step: Step) => {
    setStageAtStep(stage);
    const taken = await step();
    await refresh();
    return taken;
  });
  // A step whose answer was lost may have been taken all the same.
  const isOvertaken = refusal && isOutage(refusal) && stage !== stageAtStep;
  return { current, isCutOff, take, refusal: isOvertaken ? undefined : refusal };
}
