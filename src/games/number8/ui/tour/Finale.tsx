import { type ReactNode, useEffect } from "react";
import { useBack } from "#web/frame/back.ts";
import { throwConfetti } from "#web/motion/confetti.ts";
import { useText } from "../../text/text.ts";
import { CAST, figureArt } from "../../theme/art.ts";
import { CONFETTI_COLOURS } from "../../theme/colours.ts";
import { LANDS } from "../../theme/tour-art.ts";
import { countStars, type Progress } from "../../tour/progress.ts";
import { soundButtons } from "../audio/sounds.ts";
import { Scene, SceneTitle } from "../Scene.tsx";
import { useOwnEntrant } from "../setup/own-entrant.ts";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import styles from "./Finale.module.css";
import { StopPicture } from "./map/StopPicture.tsx";
import { StarIcon } from "./Stars.tsx";
import { useTourText } from "./text/text.ts";

const GUESTS_EACH_SIDE = 3;

interface Props {
  readonly progress: Progress;
  readonly onBack: () => void;
  readonly onGoTo: () => void;
  readonly onLeave: () => void;
}

/** The end of the tour: the town turns out for the player, over a postcard from every stop. */
export function Finale({ progress, onBack, onGoTo, onLeave }: Props): ReactNode {
  const t = useText();
  const tour = useTourText();
  const { name, character } = useOwnEntrant();
  const { stops, stars, mostStars: most } = progress;
  const games = stops.reduce((sum, { tries }) => sum + tries, 0);
  const crowd = CAST.filter((each) => each !== character)
    .slice(0, 2 * GUESTS_EACH_SIDE)
    .toSpliced(GUESTS_EACH_SIDE, 0, character);
  useBack(onBack);
  useEffect(() => throwConfetti(CONFETTI_COLOURS), []);

  return (
    <Scene grows background="springfield" className={styles.finale} onClick={soundButtons}>
      <header>
        <div className={styles.crowd}>
          {crowd.map((each, index) => (
            <img
              key={each}
              src={figureArt(each)}
              alt=""
              style={{ "--away": Math.abs(index - GUESTS_EACH_SIDE) }}
            />
          ))}
        </div>
        <SceneTitle>{tour(stars === most ? "finale.perfect" : "finale.title")}</SceneTitle>
        <p>{tour("finale.body", { name, stops: stops.length, games, stars, most })}</p>
      </header>
      <ol aria-label={tour("finale.postcards")} className={styles.postcards}>
        {stops.map(({ stop, stars: own }, index) => (
          <li key={stop.id} style={{ "--order": index, "--sky": LANDS[stop.district].sky[1] }}>
            <span
              role="img"
              aria-label={tour("finale.postcard", {
                stop: tour(`stop.${stop.id}.name`),
                ...countStars(own),
              })}
            >
              <StopPicture stop={stop.id} />
              {own.map(({ feat, isEarned }) => (
                <StarIcon key={feat.kind} isEarned={isEarned} />
              ))}
            </span>
          </li>
        ))}
      </ol>
      <div className={styles.actions}>
        <ThemedButton look="can" onClick={onLeave}>
          {t("results.mainMenu")}
        </ThemedButton>
        <DonutButton onClick={() => onGoTo()}>{tour("ending.map")}</DonutButton>
      </div>
    </Scene>
  );
}
