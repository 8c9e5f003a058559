import type { ReactNode } from "react";
import { cardsIn } from "../../rules/groups.ts";
import { makeView, phasePlayed } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { cardNames } from "../cards/names.ts";
import { Tiles, tilesOf } from "../cards/Tiles.tsx";
import type { SeatedPlayer } from "../players.ts";
import { sortHand } from "../table/hand/hand-order.ts";
import type { Frame } from "./frames.ts";
import styles from "./OpenHand.module.css";

interface Props {
  readonly player: SeatedPlayer;
  readonly frame: Frame;
}

/** One player's hand, face up, over the groups in front of them. */
export function OpenHand({ player, frame }: Props): ReactNode {
  const t = useText();
  const { round } = frame.state;
  const hand = sortHand(round.hands[player.seat] ?? [], "number");
  const groups = round.laid[player.seat] ?? [];
  const [event] = frame.events;
  const moved = event !== undefined && "seat" in event && event.seat === player.seat;
  const phase = phasePlayed(makeView(frame.state), player.seat) + 1;

  return (
    <li className={styles.mat} aria-current={moved}>
      <div className={styles.who}>
        <Avatar character={player.character} />
        <b>
          <bdi translate="no">{player.name}</bdi>
        </b>
        <small>{t("check.replay.phase", { number: phase })}</small>
      </div>
      <div className={styles.cards}>
        <Tiles pictured tiles={hand.map((card) => ({ card }))} />
        <span className="for-screen-readers">
          {t("check.replay.holds", { cards: cardNames(t, hand) })}
        </span>
        {groups.length > 0 && (
          <div className={styles.groups}>
            {groups.map((group, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a group keeps its place for the whole round
              <Tiles key={index} pictured tiles={tilesOf(group)} />
            ))}
            <span className="for-screen-readers">
              {t("check.replay.laid", { cards: cardNames(t, cardsIn(groups)) })}
            </span>
          </div>
        )}
      </div>
    </li>
  );
}
