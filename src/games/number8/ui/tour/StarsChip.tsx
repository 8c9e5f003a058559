import { type ReactNode, useEffect, useState } from "react";
import { Announcement } from "#web/controls/Announcement.tsx";
import { countFor, type GameFacts, isDone } from "../../tour/feats.ts";
import { countStars, newStars, type Star, type StopProgress } from "../../tour/progress.ts";
import { playSound } from "../audio/sounds.ts";
import { GoalChip } from "../game/GoalChip.tsx";
import { featName } from "./names.ts";
import { FeatList, FeatNote, StarIcon } from "./Stars.tsx";
import styles from "./StarsChip.module.css";
import { useTourText } from "./text/text.ts";

interface Props {
  /** The stop as other tries have left it. */
  readonly before: StopProgress;
  readonly facts: GameFacts;
}

/** The stop's stars, each of which lights up as its feat is done. It opens what they ask for. */
export function StarsChip({ before, facts }: Props): ReactNode {
  const t = useTourText();
  const stars = before.stars.map(({ feat, isEarned }) => ({
    feat,
    isEarned: isEarned || isDone(feat, facts),
  }));
  const fresh = newStars(stars, before.stars);
  const latest = useLatest(fresh);

  function noteOn(star: Star): ReactNode {
    const { feat, isEarned } = star;
    if (fresh.includes(star)) return <FeatNote isNews>{t("play.done")}</FeatNote>;
    if (isEarned) return <FeatNote>{t("ending.earlier")}</FeatNote>;
    if (!("count" in feat) || feat.count === 1) return null;
    return <FeatNote>{t("play.count", { done: countFor(feat, facts), ...feat })}</FeatNote>;
  }

  return (
    <>
      <GoalChip
        label={t("play.chip", countStars(stars))}
        className={styles.stars}
        face={stars.map((star) => (
          <StarIcon
            key={star.feat.kind}
            isEarned={star.isEarned}
            className={latest.includes(star) ? styles.lit : undefined}
          />
        ))}
        title={t(`stop.${before.stop.id}.name`)}
      >
        <FeatList stars={stars} note={noteOn} />
        <p className={styles.small}>
          {t("play.finish")} {t("rules.stars")}
        </p>
      </GoalChip>
      <Announcement>
        {latest.map(({ feat }) => t("play.announce", { feat: featName(t, feat) })).join(" ")}
      </Announcement>
    </>
  );
}

/** The stars that lit up last while the table was on screen. Each time some do, it chimes. */
function useLatest(lit: readonly Star[]): Star[] {
  const kinds = lit.map(({ feat }) => feat.kind);
  const [seen, setSeen] = useState({ kinds, latest: kinds.slice(0, 0) });
  const added = kinds.filter((kind) => !seen.kinds.includes(kind));
  if (added.length > 0) setSeen({ kinds, latest: added });
  useEffect(() => {
    if (seen.latest.length > 0) playSound("notice");
  }, [seen]);
  return lit.filter(({ feat }) => seen.latest.includes(feat.kind));
}
