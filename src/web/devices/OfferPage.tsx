import type { ReactNode } from "react";
import type { LinkOffer } from "#engine/api/device.ts";
import { CodeBox } from "../code/CodeBox.tsx";
import { Button } from "../controls/Button.tsx";
import { FirstPaint } from "../frame/FirstPaint.tsx";
import { callApi } from "../room/api.ts";
import { isLoopback, QrCode } from "../share/Share.tsx";
import { SpokenCode } from "../share/SpokenCode.tsx";
import { useSharedText } from "../text/text.ts";
import { LinkCard, MatchNumber, Warning, WayOut } from "./LinkCard.tsx";
import { useDeviceName } from "./label.ts";
import { makeOffer, readOffer, useSharedHistory } from "./link.ts";
import { useText } from "./text/text.ts";
import { type LinkStage, useLinkStage } from "./useLinkStage.ts";

const UNDER_WAY = ["offered", "asked", "confirmed"];

/** The first device: it shows a code, and is asked whether to let in whatever uses it. */
export function OfferPage(): ReactNode {
  useSharedHistory();
  const t = useText();
  const link = useLinkStage(readOffer, (offer) => UNDER_WAY.includes(offer?.stage ?? ""));
  const { current } = link;
  if (!current) return <FirstPaint />;
  if (!current.ok) {
    return (
      <LinkCard title={t("offer.title")} mood="sorry" link={link} actions={<WayOut />}>
        <p>{t.refusal(current.refusal)}</p>
      </LinkCard>
    );
  }
  if (current.value) return <Offer offer={current.value} link={link} />;
  return (
    <LinkCard title={t("offer.title")} mood="apart" link={link} actions={<WayOut />}>
      <p>{t("offer.intro")}</p>
      <Button primary onClick={() => link.take(makeOffer)}>
        {t("offer.show")}
      </Button>
      <OtherWayRound />
    </LinkCard>
  );
}

function Offer({ offer, link }: { offer: LinkOffer; link: LinkStage<unknown> }): ReactNode {
  const t = useText();
  const nameOf = useDeviceName();
  const { code } = offer;
  const send = (route: string) => () => link.take(() => callApi("link", route, { code }));
  const cancel = <Button onClick={send("cancel")}>{t("cancel")}</Button>;

  switch (offer.stage) {
    case "offered":
      return (
        <LinkCard title={t("offer.title")} mood="apart" link={link} actions={cancel}>
          <CodeToScan code={code} />
          <small>{t("offer.life", { minutes: Math.ceil(offer.expiresIn / 60_000) })}</small>
        </LinkCard>
      );
    case "asked":
      return (
        <LinkCard
          title={t("offer.asked.title", { label: nameOf(offer.label) })}
          mood="reaching"
          link={link}
          actions={
            <>
              <Button onClick={send("cancel")}>{t("offer.asked.no")}</Button>
              <Button primary onClick={send("confirm")}>
                {t("offer.asked.yes")}
              </Button>
            </>
          }
        >
          <MatchNumber match={offer.match} />
          <p>{t("offer.asked.body")}</p>
          {offer.brings > 0 && (
            <Warning>{t("offer.asked.brings", { count: offer.brings })}</Warning>
          )}
        </LinkCard>
      );
    case "confirmed":
      return (
        <LinkCard
          title={t("offer.confirmed.title", { label: nameOf(offer.label) })}
          mood="reaching"
          link={link}
          actions={cancel}
        >
          <p>{t("offer.confirmed.body")}</p>
        </LinkCard>
      );
    case "linked":
      return (
        <LinkCard title={t("linked")} mood="linked" link={link} actions={<WayOut />}>
          <p>{t("offer.linked", { label: nameOf(offer.label) })}</p>
          <Button onClick={() => link.take(makeOffer)}>{t("list.add")}</Button>
        </LinkCard>
      );
    default:
      return (
        <LinkCard title={t("notLinked")} mood="sorry" link={link} actions={<WayOut />}>
          <p>{t(`offer.${offer.stage}`)}</p>
          <Button primary onClick={() => link.take(makeOffer)}>
            {t("offer.again")}
          </Button>
          <OtherWayRound />
        </LinkCard>
      );
  }
}

/** The device that is to be linked may be the one that opened this page. */
function OtherWayRound(): ReactNode {
  const t = useText();
  return (
    <>
      <small>{t("offer.haveCode")}</small>
      <CodeBox />
    </>
  );
}

function CodeToScan({ code }: { readonly code: string }): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const url = `${location.origin}/link/${code}`;
  return (
    <>
      <p>{t("offer.scan", { address: `${location.host}/link` })}</p>
      <QrCode url={url} />
      <SpokenCode label={t("offer.code")} code={code} />
      {isLoopback(url) && <Warning>{shared("share.onlyHere")}</Warning>}
    </>
  );
}
