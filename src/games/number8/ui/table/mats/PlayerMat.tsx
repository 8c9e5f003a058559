import type { ReactNode } from "react";
import { hasLaidDown } from "../../../rules/turn.ts";
import { phaseOf, phasePlayed } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { needCaption } from "../../cards/names.ts";
import type { SeatedPlayer } from "../../players.ts";
import { handAnchor, matAnchor } from "../flights/flights.ts";
import { useTable } from "../table-context.ts";
import { Absence } from "./Absence.tsx";
import { LaidGroups } from "./LaidGroups.tsx";
import styles from "./PlayerMat.module.css";
import { PortraitMarks } from "./PortraitMarks.tsx";
import { Speech } from "./Speech.tsx";

/** Where a player sits, seen from the viewer's seat. */
export type Edge = "left" | "far-left" | "far" | "far-right" | "right";

/** A fan of more cards than this would look no different. */
const WIDEST_FAN = 10;

interface Props {
  readonly player: SeatedPlayer;
  readonly edge: Edge;
}

/** Another player: who they are, their phase, score and hand size, and what they have laid down. */
export function PlayerMat({ player, edge }: Props): ReactNode {
  const t = useText();
  const { view, room } = useTable();
  const { seat, name, handSize, score } = player;
  const place = room.places[seat];
  const theirTurn = view.stage.kind === "playing" && view.turn.seat === seat;
  const needs = view.order.includes(seat)
    ? phaseOf(view, seat).map((need, _, { length }) => needCaption(t, need, length))
    : [t("table.sittingOut")];
  return (
    <li
      className={styles.mat}
      aria-current={theirTurn}
      data-edge={edge}
      data-anchor={matAnchor(seat)}
    >
      <div className={styles.portrait}>
        <Avatar character={player.character} />
        <PortraitMarks view={view} player={player} />
        {place && <Absence place={place} name={name} className={styles.absence} />}
      </div>
      <div className={styles.who}>
        <bdi translate="no">{name}</bdi>
        <span>{t("table.phase", { number: phasePlayed(view, seat) + 1 })}</span>
        {view.keepScore && <span>{t("table.points", { count: score })}</span>}
      </div>
      <div
        role="img"
        aria-label={t("table.cards", { count: handSize })}
        className={styles.handSize}
        data-anchor={handAnchor(seat)}
        data-low={handSize > 0 && handSize <= 2}
      >
        <Fan count={Math.min(handSize, WIDEST_FAN)} />
        <b>{handSize}</b>
      </div>
      <div className={styles.groups}>
        {hasLaidDown(view, seat) ? (
          <LaidGroups owner={player} capacity={10} />
        ) : (
          <p className={styles.needs} data-many={needs.length > 2}>
            {needs.map((need, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
              <span key={index}>{need}</span>
            ))}
          </p>
        )}
      </div>
      <Speech player={player} />
    </li>
  );
}

/** The backs of a player's cards. */
function Fan({ count }: { readonly count: number }): ReactNode {
  const places = Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
  return places.map((along) => <i key={along} style={{ "--along": along }} />);
}
