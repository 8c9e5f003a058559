import type { CSSProperties, ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../../text/text.ts";
import { twistArt } from "../../../theme/art.ts";
import { LANDS } from "../../../theme/tour-art.ts";
import { TRIES_TO_PASS } from "../../../tour/progress.ts";
import type { Stop } from "../../../tour/stops.ts";
import { Avatar } from "../../Avatar.tsx";
import { PhasePreview } from "../../cards/PhasePreview.tsx";
import { DonutButton } from "../../ThemedButton.tsx";
import { useLineUp } from "../line-up.ts";
import { FeatList } from "../Stars.tsx";
import { useTourText } from "../text/text.ts";
import { PADLOCK } from "./DistrictStops.tsx";
import styles from "./StopCard.module.css";
import { StopPicture } from "./StopPicture.tsx";
import type { MapStop } from "./stop-state.ts";

interface Props {
  readonly shown: MapStop;
  readonly onPlay: () => void;
  readonly onClose: () => void;
}

/** Introduces a stop: who plays there, by what rules, and for which stars. */
export function StopCard({ shown, onPlay, onClose }: Props): ReactNode {
  const t = useTourText();
  const { stop, number, state, stars, tries, toPass } = shown;
  const { sky, ground } = LANDS[stop.district];
  const light = { "--high": sky[0], "--low": sky[1], "--ground": ground[0] } as CSSProperties;
  const play = tries > 0 ? "playAgain" : "play";
  const action =
    state === "closed" ? (
      <p className={styles.closed}>
        <Icon path={PADLOCK} size="2em" />
        {t("map.closed", { count: toPass, tries: TRIES_TO_PASS })}
      </p>
    ) : (
      <DonutButton className={styles.play} onClick={onPlay}>
        {t(`map.${state === "unfinished" ? "continue" : play}`)}
      </DonutButton>
    );
  return (
    <Dialog
      title={t(`stop.${stop.id}.name`)}
      className={styles.card}
      actions={action}
      onDismiss={onClose}
    >
      <div className={styles.postcard} style={light}>
        <StopPicture stop={stop.id} />
        <p>
          <small>{t("map.place", { number, district: t(`district.${stop.district}`) })}</small>{" "}
          {t(`stop.${stop.id}.blurb`)}
        </p>
      </div>
      <Rivals stop={stop} />
      <Rules stop={stop} />
      <div className={styles.feats}>
        <h3 className="for-screen-readers">{t("map.feats")}</h3>
        <FeatList stars={stars} />
        <small>{t("rules.stars")}</small>
      </div>
    </Dialog>
  );
}

function Rivals({ stop }: { readonly stop: Stop }): ReactNode {
  const t = useText();
  const tour = useTourText();
  const { rivals } = useLineUp()(stop);
  return (
    <div>
      <h3 className="for-screen-readers">{tour("map.rivals")}</h3>
      <ul className={styles.rivals}>
        {rivals.map(({ character, name, level }) => (
          <li key={character}>
            <Avatar character={character} />
            <b>{name}</b> <small data-level={level}>{t(`setup.level.${level}`)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Rules({ stop: { phases, twist, keepScore } }: { readonly stop: Stop }): ReactNode {
  const t = useText();
  const tour = useTourText();
  return (
    <div className={styles.rules}>
      <h3 className="for-screen-readers">{tour("map.phases", { count: phases.length })}</h3>
      <ol>
        {[...phases.keys()].map((index) => (
          <li key={index}>
            <PhasePreview phases={phases} index={index} />
          </li>
        ))}
      </ol>
      {twist && (
        <p>
          <img src={twistArt(twist)} alt="" />
          <span>
            <b>
              {t(`twists.twist.${twist}.name`)}{" "}
              <small className={styles.lasting}>{tour("map.event")}</small>
            </b>{" "}
            {t(`twists.twist.${twist}.rule`)}
          </span>
        </p>
      )}
      {keepScore && (
        <p>
          <Icon name="podium" />
          <span>
            <b>{t("setup.keepScore")}</b> {t("setup.keepScoreHint")}
          </span>
        </p>
      )}
    </div>
  );
}
