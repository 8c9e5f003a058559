// The ways into a family: starting one, its link, its code, and the wait after asking by code.

import { type ReactNode, use, useState } from "react";
import { Redirect, useLocation } from "wouter";
import type { JoinStatus } from "#engine/api/group.ts";
import type { Millis } from "#engine/game.ts";
import { refuse } from "#engine/result.ts";
import { Button } from "../../controls/Button.tsx";
import { NameField } from "../../controls/NameField.tsx";
import { FirstPaint } from "../../frame/FirstPaint.tsx";
import { Standalone } from "../../game-box.ts";
import { useFreshPlayer } from "../../player/useFreshPlayer.ts";
import { callApi } from "../../room/api.ts";
import { usePolled } from "../../state/usePolled.ts";
import { useRequest } from "../../state/useRequest.ts";
import { changeGroups } from "../api.ts";
import { Groups } from "../Groups.tsx";
import { useText } from "../text/text.ts";
import { Refused } from "../Wallpaper.tsx";
import { Doorstep, NewcomerForm, OtherDevice, ShutDoor } from "./Doorstep.tsx";

const ASK_EVERY: Millis = 2000;
/** A link or a code is asked about again only after an outage. */
const onlyOnce = (): boolean => false;

export function StartPage(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [title, setTitle] = useState("");
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // A site of one game has no home page to list the player's families on.
  const listsFamilies = use(Standalone) !== undefined;
  useFreshPlayer();
  return (
    <NewcomerForm<{ group: string }>
      title={t("doorstep.start.title")}
      lead={t("doorstep.start.lead")}
      button={t("doorstep.start.button")}
      before={listsFamilies && <Groups />}
      field={
        <NameField
          label={t("doorstep.familyName")}
          labelAt="inside"
          placeholder={t("doorstep.start.example")}
          autoComplete="off"
          value={title}
          onChange={setTitle}
        />
      }
      send={async (profile) =>
        title ? changeGroups("make", { ...profile, title, timeZone }) : refuse("no-title")
      }
      onAccepted={({ group }) => navigate(`/${group}`, { replace: true })}
    />
  );
}

export function LinkPage(link: { readonly group: string; readonly invite: string }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { current } = usePolled(
    () => callApi<{ name: string; isMember: boolean }>("group", "invitation", link),
    ASK_EVERY,
    onlyOnce,
  );
  if (!current) return <FirstPaint />;
  if (!current.ok) return <ShutDoor refusal={current.refusal} />;
  if (current.value.isMember) return <Redirect replace to={`/${link.group}`} />;
  return (
    <NewcomerForm
      title={t("doorstep.link.title", { family: current.value.name })}
      lead={t("doorstep.link.lead")}
      button={t("doorstep.link.button")}
      send={(profile) => changeGroups("join", { ...link, ...profile })}
      onAccepted={() => navigate(`/${link.group}`, { replace: true })}
    >
      <OtherDevice />
    </NewcomerForm>
  );
}

export function CodePage({ code }: { readonly code: string }): ReactNode {
  const t = useText();
  const [asked, setAsked] = useState<JoinStatus>();
  const { current } = usePolled(
    () => callApi<JoinStatus>("group", "code", { code }),
    ASK_EVERY,
    onlyOnce,
  );
  if (!current) return <FirstPaint />;
  if (!current.ok) return <ShutDoor refusal={current.refusal} />;
  const status = asked ?? current.value;
  if (status.stage === "member") return <Redirect replace to={`/${status.group}`} />;
  if (status.stage !== "outside") return <Redirect replace to={`/waiting/${status.request}`} />;
  return (
    <NewcomerForm<JoinStatus>
      title={t("doorstep.code.title")}
      lead={t("doorstep.code.lead")}
      button={t("doorstep.code.button")}
      send={(profile) => changeGroups("ask", { code, ...profile })}
      onAccepted={setAsked}
    >
      <OtherDevice />
    </NewcomerForm>
  );
}

export function WaitingPage({ request }: { readonly request: string }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { current, isCutOff } = usePolled(
    () => callApi<JoinStatus>("group", "request", { request }),
    ASK_EVERY,
    ({ stage }) => stage === "waiting",
  );
  const withdrawal = useRequest(() => changeGroups("withdraw", { request }), {
    onAccepted: () => navigate("~/", { replace: true }),
  });
  if (!current) return <FirstPaint />;
  if (!current.ok) {
    const isUnknown = current.refusal.code === "no-player";
    return <ShutDoor refusal={isUnknown ? { code: "no-such-request" } : current.refusal} />;
  }
  const status = current.value;
  if (status.stage === "member") return <Redirect replace to={`/${status.group}`} />;
  if (status.stage !== "waiting") {
    return <ShutDoor title={t("doorstep.turnedAway")} refusal={{ code: "turned-away" }} />;
  }
  return (
    <Doorstep title={t("doorstep.waiting.title")} lead={t("doorstep.waiting.lead")} isKnocking>
      <p>{t("doorstep.waiting.note")}</p>
      <Refused refusal={isCutOff ? { code: "no-server" } : withdrawal.refusal} />
      <Button onClick={() => withdrawal.send()}>{t("doorstep.waiting.withdraw")}</Button>
    </Doorstep>
  );
}
