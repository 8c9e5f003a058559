import type { ReactNode } from "react";
import { Redirect } from "wouter";
import type { Admission } from "#engine/api/class.ts";
import { SECOND } from "#engine/durations.ts";
import type { Result } from "#engine/result.ts";
import { makingPlayer } from "../../player/player.ts";
import { usePolled } from "../../state/usePolled.ts";
import { callClass } from "./api.ts";
import { Refused } from "./Notice.tsx";
import { Card, NoWayIn, Screen, Waiting } from "./Screen.tsx";
import { justEntered } from "./sign-in/Arrival.tsx";
import { useText } from "./text/text.ts";

/** A right code is never counted as a wrong try, so a page may go on asking with it. */
const ASK_EVERY = 3 * SECOND;

type Pass = { readonly code: string } | { readonly group: string; readonly invite: string };

async function enter(pass: Pass): Promise<Result<Admission>> {
  const entered = await makingPlayer(() => callClass<Admission>("enter", pass));
  if (entered.ok && entered.value.stage === "in") justEntered.add(entered.value.group);
  return entered;
}

/** The page behind a class's code or link. */
export function JoinPage({ pass }: { readonly pass: Pass }): ReactNode {
  const t = useText();
  const { current, isCutOff } = usePolled(
    () => enter(pass),
    ASK_EVERY,
    ({ stage }) => stage === "closed",
  );
  if (!current) return <Waiting />;
  if (!current.ok) return <NoWayIn refusal={current.refusal} />;
  if (current.value.stage === "closed") {
    return (
      <Screen title={t("join.closed.title")}>
        <Card>
          <p>{t("join.closed.body")}</p>
          <Refused refusal={isCutOff ? { code: "no-server" } : undefined} />
        </Card>
      </Screen>
    );
  }
  return <Redirect replace to={`/${current.value.group}`} />;
}
