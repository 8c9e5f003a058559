import type { ReactNode } from "react";
import { type Text, useText } from "../../text/text.ts";
import { cameoArt, figureArt, NUMBER8_ANIMATION, reactionArt, twistArt } from "../../theme/art.ts";
import { phaseLook } from "../cards/names.ts";
import type { SeatedPlayer } from "../players.ts";
import { endingHeadline } from "../results/Standings.tsx";
import styles from "./Banner.module.css";
import { Fitted } from "./Fitted.tsx";
import type { Moment } from "./show.ts";

interface Props {
  readonly moment?: Moment;
  readonly players: readonly SeatedPlayer[];
}

/** A moment, across the middle of the table. A screen reader has the same news from elsewhere. */
export function Banner({ moment, players }: Props): ReactNode {
  const t = useText();
  if (!moment) return null;
  const { left, headline, detail, right } = contentOf(t, moment, players);
  return (
    <div key={headline} aria-hidden="true" className={styles.banner} data-moment={moment.kind}>
      <img src={left} alt="" />
      <div className={styles.words}>
        <Fitted>{headline}</Fitted>
        {detail && <p>{detail}</p>}
      </div>
      {right && <img src={right} alt="" />}
    </div>
  );
}

interface Content {
  readonly left: string;
  readonly headline: string;
  readonly detail?: string;
  readonly right?: string;
}

function contentOf(t: Text, moment: Moment, players: readonly SeatedPlayer[]): Content {
  const figureOf = (seat: number): string => figureArt(players[seat]?.character ?? "homer");
  switch (moment.kind) {
    case "twist":
      return {
        left: twistArt(moment.twist),
        headline: t(`twists.twist.${moment.twist}.name`),
        detail: t(`twists.twist.${moment.twist}.rule`),
      };
    case "laid":
      return {
        left: figureOf(moment.seat),
        headline: t("tv.laid", { name: players[moment.seat]?.name }),
        detail: phaseLook(t, moment.phase).name,
        right: NUMBER8_ANIMATION,
      };
    case "skip":
      return {
        left: figureOf(moment.target),
        headline: t("tv.skips", {
          name: players[moment.seat]?.name,
          target: players[moment.target]?.name,
        }),
        right: cameoArt("train"),
      };
    case "ending": {
      const { ending } = moment.summary;
      const headline = endingHeadline(t, moment.summary, players);
      return "seat" in ending
        ? { left: figureOf(ending.seat), headline, right: reactionArt("woohoo") }
        : { left: reactionArt("oops"), headline };
    }
  }
}
