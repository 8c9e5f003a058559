import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoundPlay } from "../../review/mistakes.ts";
import type { RoundLuck } from "../../review/tally.ts";
import { compareLuck } from "../../review/verdict.ts";
import type { Character } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import type { SeatedPlayer } from "../players.ts";
import styles from "./Review.module.css";
import { useReviewText } from "./text/text.ts";

interface Props {
  readonly seat: Seat;
  readonly players: readonly SeatedPlayer[];
  readonly winner: Seat | undefined;
  readonly luck: readonly RoundLuck[];
  readonly play: readonly RoundPlay[];
}

/** The opening sentence: how the cards fell, and how they were played. */
export function Verdict({ seat, players, winner, luck, play }: Props): ReactNode {
  const t = useReviewText();
  const character = players[seat]?.character;
  if (play.every(({ moves }) => moves === 0)) {
    return <Bubble character={character}>{t("verdict.noMoves")}</Bubble>;
  }
  const { cards, rival } = compareLuck(luck, seat, winner);
  return (
    <Bubble character={character}>
      {t(`verdict.${winner === seat ? "won" : "lost"}.${cards}`, {
        name: players[rival]?.name,
        count: play.flatMap(({ mistakes }) => mistakes).length,
      })}
    </Bubble>
  );
}

interface BubbleProps {
  /** Whom it is about. */
  readonly character?: Character;
  readonly children: ReactNode;
}

export function Bubble({ character, children }: BubbleProps): ReactNode {
  return (
    <p className={styles.bubble}>
      {character && <Avatar character={character} />}
      {children}
    </p>
  );
}
