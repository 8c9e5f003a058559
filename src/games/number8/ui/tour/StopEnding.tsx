import { type ReactNode, useState } from "react";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { useText } from "../../text/text.ts";
import {
  newStars,
  type Progress,
  progressAt,
  progressOf,
  type Star,
  starsWon,
  stopAfter,
  TRIES_TO_PASS,
  type Try,
} from "../../tour/progress.ts";
import type { Stop } from "../../tour/stops.ts";
import { seatedPlayers } from "../players.ts";
import { EndingScene } from "../results/EndingScene.tsx";
import { Standings } from "../results/Standings.tsx";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import { Finale } from "./Finale.tsx";
import { StopPicture } from "./map/StopPicture.tsx";
import { FeatList, FeatNote, StarIcon } from "./Stars.tsx";
import styles from "./StopEnding.module.css";
import type { SavedGame } from "./saved-game.ts";
import { type TourText, useTourText } from "./text/text.ts";

interface Props {
  readonly game: SavedGame;
  /** Every finished game of the tour but this one. */
  readonly otherTries: readonly Try[];
  readonly reviewButton: ReactNode;
  readonly onLook: () => void;
  readonly onAgain: () => void;
  readonly onGoTo: (stop?: Stop) => void;
  readonly onLeave: () => void;
}

/** The stars that a game won, what it opened, and the ways on. */
export function StopEnding(props: Props): ReactNode {
  const { game, otherTries, reviewButton, onLook, onAgain, onGoTo, onLeave } = props;
  const t = useText();
  const tour = useTourText();
  const [showsFinale, setShowsFinale] = useState(false);
  const { stop, facts, snapshot, table } = game;
  const { view } = table;
  const { places } = snapshot;
  if (view.stage.kind !== "over") return null;

  const won = starsWon(stop, facts);
  const before = progressOf(otherTries);
  const after = progressOf([...otherTries, { stop: stop.id, stars: won }]);
  if (showsFinale) {
    return (
      <Finale progress={after} onBack={() => setShowsFinale(false)} {...{ onGoTo, onLeave }} />
    );
  }

  const { stars } = progressAt(after, stop);
  const fresh = newStars(stars, progressAt(before, stop).stars);
  function noteOn(star: Star): ReactNode {
    if (fresh.includes(star)) return <FeatNote isNews>{tour("ending.new")}</FeatNote>;
    const isEarlier = star.isEarned && !won.includes(star.feat.kind);
    return isEarlier && <FeatNote>{tour("ending.earlier")}</FeatNote>;
  }

  const players = seatedPlayers(places, view);
  const next = stopAfter(after, stop);
  const again = { label: tour("ending.again"), onClick: onAgain };
  const onward = after.next
    ? next && { label: tour("ending.next"), onClick: () => onGoTo(next) }
    : { label: tour("ending.finale"), onClick: () => setShowsFinale(true) };
  const [main, other] =
    onward && progressAt(after, stop).isPassed ? [onward, again] : [again, onward];

  return (
    <EndingScene
      view={view}
      background="springfield"
      picture={<Trophy stop={stop} stars={stars} fresh={fresh} />}
      title={
        fresh.length > 0
          ? tour("ending.stars", { count: fresh.length })
          : tour(facts.result === "won" ? "ending.won" : "ending.lost")
      }
      caption={tour("ending.caption", {
        stop: tour(`stop.${stop.id}.name`),
        result: t("results.wins", { name: players[view.stage.winner]?.name }),
      })}
      onLook={onLook}
      actions={
        <>
          {other && (
            <ThemedButton look="can" onClick={other.onClick}>
              {other.label}
            </ThemedButton>
          )}
          <DonutButton onClick={main.onClick}>{main.label}</DonutButton>
        </>
      }
    >
      <FeatList stars={stars} note={noteOn} />
      <p className={styles.road}>{roadNews(tour, stop, before, after)}</p>
      <Standings view={view} stage={view.stage} players={players} />
      <div className={styles.more}>
        {reviewButton}
        <ThemedButton look="monorail" onClick={() => onGoTo()}>
          {tour("ending.map")}
        </ThemedButton>
      </div>
      <CopyOffer after="game" table={table.id} recorded={otherTries.length + 1} />
    </EndingScene>
  );
}

/** What this game did for the way ahead. */
function roadNews(t: TourText, stop: Stop, before: Progress, after: Progress): string {
  const { isPassed, tries } = progressAt(after, stop);
  if (!isPassed) return t("ending.toPass", { count: TRIES_TO_PASS - tries });
  if (before.next && !after.next) return t("ending.finished");
  const opened = after.stops.find(({ isOpen }, index) => isOpen && !before.stops[index]?.isOpen);
  return opened
    ? t("ending.opened", { stop: t(`stop.${opened.stop.id}.name`) })
    : t("ending.total", { stars: after.stars, most: after.mostStars });
}

interface TrophyProps {
  readonly stop: Stop;
  readonly stars: readonly Star[];
  /** These land one after another. */
  readonly fresh: readonly Star[];
}

function Trophy({ stop, stars, fresh }: TrophyProps): ReactNode {
  return (
    <div className={styles.trophy}>
      <StopPicture stop={stop.id} className={styles.place} />
      <div className={styles.stars}>
        {stars.map((star) => (
          <span key={star.feat.kind} style={{ "--order": fresh.indexOf(star) }}>
            <StarIcon isEarned={false} />
            {star.isEarned && (
              <StarIcon isEarned className={fresh.includes(star) ? styles.landing : undefined} />
            )}
          </span>
        ))}
      </div>
    </div>
  );
}
