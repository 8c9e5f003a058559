import { type ReactNode, useEffect } from "react";
import { navigate } from "wouter/use-browser-location";
import type { LinkRequest } from "#engine/api/device.ts";
import { CodeBox } from "../code/CodeBox.tsx";
import { Button } from "../controls/Button.tsx";
import { FirstPaint } from "../frame/FirstPaint.tsx";
import { refreshPlayer } from "../player/player.ts";
import { callApi } from "../room/api.ts";
import { LinkCard, MatchNumber, Warning, WayOut } from "./LinkCard.tsx";
import { askToLink, lookAtCode, useSharedHistory } from "./link.ts";
import { useText } from "./text/text.ts";
import { type LinkStage, useLinkStage } from "./useLinkStage.ts";

/** The second device: it has opened a code, and asks to become the player who shows it. */
export function AskPage({ code }: { readonly code: string }): ReactNode {
  useSharedHistory();
  const t = useText();
  const link = useLinkStage(
    () => lookAtCode(code),
    ({ stage }) => stage === "asked" || stage === "confirmed",
  );
  const { current } = link;
  if (!current) return <FirstPaint />;
  if (current.ok) return <Request code={code} request={current.value} link={link} />;
  if (link.isCutOff) {
    return (
      <LinkCard title={t("unchecked")} mood="apart" link={link} actions={<WayOut />}>
        <p>{t.refusal(current.refusal)}</p>
      </LinkCard>
    );
  }
  // Without its cookie, this browser would otherwise be told that another had used the code.
  const refusal = link.refusal?.code === "no-cookie" ? link.refusal : current.refusal;
  return (
    <LinkCard title={t("notLinked")} mood="sorry" link={link} actions={<WayOut />}>
      <p>{t.refusal(refusal)}</p>
      <small>{t("ask.wayOn")}</small>
      <CodeBox />
    </LinkCard>
  );
}

interface Props {
  readonly code: string;
  readonly request: LinkRequest;
  readonly link: LinkStage<unknown>;
}

function Request({ code, request, link }: Props): ReactNode {
  const t = useText();
  const send = (route: string) => () => link.take(() => callApi("link", route, { code }));

  switch (request.stage) {
    case "offered":
      return (
        <LinkCard
          title={t("ask.title")}
          mood="apart"
          link={link}
          actions={
            <>
              <Button primary onClick={() => link.take(() => askToLink(code))}>
                {t("ask.button")}
              </Button>
              <WayOut>{t("ask.notMine")}</WayOut>
            </>
          }
        >
          <p>{t("ask.body")}</p>
          {request.hasPlayer && <p>{t("ask.merges")}</p>}
          <Warning>{t("ask.warning")}</Warning>
        </LinkCard>
      );
    case "asked":
      return (
        <LinkCard
          title={t("ask.waiting.title")}
          mood="reaching"
          link={link}
          actions={<Button onClick={send("cancel")}>{t("cancel")}</Button>}
        >
          <MatchNumber match={request.match} />
          <p>{t("ask.waiting.body")}</p>
        </LinkCard>
      );
    case "confirmed": {
      const { name, devices } = request.target;
      return (
        <LinkCard
          title={name ? t("ask.merge.title", { name }) : t("ask.merge.noName")}
          mood="reaching"
          link={link}
          actions={
            <>
              <Button onClick={send("cancel")}>{t("offer.asked.no")}</Button>
              <Button primary onClick={send("agree")}>
                {t("ask.merge.yes")}
              </Button>
            </>
          }
        >
          <p>{t("ask.merge.body", { count: devices })}</p>
          <Warning>{t("ask.merge.warning")}</Warning>
        </LinkCard>
      );
    }
    case "linked":
      return <Linked name={request.name} link={link} />;
    default:
      return (
        <LinkCard title={t("ask.already.title")} mood="linked" link={link} actions={<WayOut />}>
          <p>{t("ask.already.body")}</p>
        </LinkCard>
      );
  }
}

function Linked({ name, link }: { name: string; link: LinkStage<unknown> }): ReactNode {
  const t = useText();
  useEffect(() => void refreshPlayer(), []);
  return (
    <LinkCard
      title={t("linked")}
      mood="linked"
      link={link}
      actions={
        <Button primary onClick={() => navigate("/", { replace: true })}>
          {t("toGames")}
        </Button>
      }
    >
      <p>{name ? t("ask.linked", { name }) : t("ask.linkedNoName")}</p>
    </LinkCard>
  );
}
