// Whoever opens a class on a device that is still signed in is often the next pupil to use it. So
// the last one is signed out before anything is shown, and needs their pictures to come back.

import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { GateView } from "#engine/api/class.ts";
import { SECOND } from "#engine/durations.ts";
import { type Result, refuse } from "#engine/result.ts";
import { Button } from "../../../controls/Button.tsx";
import { usePolled } from "../../../state/usePolled.ts";
import { callClass } from "../api.ts";
import { Card, NoWayIn, Screen, Waiting } from "../Screen.tsx";
import { signOut } from "../session.ts";
import { useText } from "../text/text.ts";

const RETRY_EVERY = 4 * SECOND;

/** The classes that have let this device in, and whose gate has yet to be asked. */
export const justEntered = new Set<string>();

/** Gives the gate as it was found. */
async function signOutLastPupil(group: string): Promise<Result<GateView>> {
  const gate = await callClass<GateView>("gate", { group });
  // If it was let in a moment ago, the browser has refused the cookie.
  if (justEntered.delete(group) && !gate.ok && gate.refusal.code === "not-let-in")
    return refuse("no-player");
  if (!gate.ok || gate.value.stage === "names") return gate;
  const signedOut = await signOut(group);
  return signedOut.ok ? gate : signedOut;
}

export interface Arrived {
  /** The last pupil's ID, if they say that it is still them. Their pictures are then asked for. */
  readonly expected?: string;
  /** The gate as it was just found, if nobody was signed in. */
  readonly found?: GateView;
}

interface Props {
  readonly group: string;
  readonly onArrived: (arrived: Arrived) => void;
}

export function Arrival({ group, onArrived }: Props): ReactNode {
  const t = useText();
  const { current } = usePolled(
    () => signOutLastPupil(group),
    RETRY_EVERY,
    () => false,
  );
  const found = current?.ok && current.value.stage === "names" ? current.value : undefined;
  const goOn = useEffectEvent(onArrived);
  useEffect(() => {
    if (found) goOn({ found });
  }, [found]);

  if (current?.ok === false) return <NoWayIn refusal={current.refusal} />;
  if (current?.value.stage !== "signed-in") return <Waiting />;
  const { className, pupil } = current.value;
  return (
    <Screen above={className} title={t("join.stillYou.title", pupil)}>
      <Card>
        <Button primary onClick={() => onArrived({ expected: pupil.id })}>
          {t("join.stillYou.yes", pupil)}
        </Button>
        <Button onClick={() => onArrived({})}>{t("join.stillYou.no")}</Button>
      </Card>
    </Screen>
  );
}
