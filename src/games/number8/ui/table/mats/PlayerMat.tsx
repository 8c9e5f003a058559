import type { ReactNode } from "react";
import { hasStandIn, type PublicPlace } from "#engine/room/snapshot.ts";
import { usePresence } from "#web/room/presence.ts";
import { hasLaidDown } from "../../../rules/turn.ts";
import { phaseOf, phasePlayed } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { needCaption } from "../../cards/names.ts";
import type { SeatedPlayer } from "../../players.ts";
import { handAnchor, matAnchor } from "../flights/flights.ts";
import { useTable } from "../table-context.ts";
import { LaidGroups } from "./LaidGroups.tsx";
import styles from "./PlayerMat.module.css";
import { PortraitMarks } from "./PortraitMarks.tsx";
import { Speech } from "./Speech.tsx";

/** Another player: who they are, their phase, score and hand size, and what they have laid down. */
export function PlayerMat({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { view, room } = useTable();
  const { seat, name, handSize, score } = player;
  const place = room.places[seat];
  const theirTurn = view.stage.kind === "playing" && view.turn.seat === seat;
  const needs = view.order.includes(seat)
    ? phaseOf(view, seat).map((need, _, { length }) => needCaption(t, need, length))
    : [t("table.sittingOut")];
  return (
    <li className={styles.mat} aria-current={theirTurn} data-anchor={matAnchor(seat)}>
      <div className={styles.portrait}>
        <Avatar character={player.character} />
        <PortraitMarks player={player} />
        {place && <Absence place={place} />}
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
        {handSize}
      </div>
      <div className={styles.groups}>
        {hasLaidDown(view, seat) ? (
          <LaidGroups owner={player} capacity={10} />
        ) : (
          needs.map((need, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
            <span key={index} className={styles.need}>
              {need}
            </span>
          ))
        )}
      </div>
      <Speech player={player} />
    </li>
  );
}

/** A tag on the portrait of a person who is not playing their own cards just now. */
function Absence({ place }: { readonly place: PublicPlace }): ReactNode {
  const t = useText();
  const presence = usePresence(place);

  function absence(): "away" | "standIn" | "tookOver" | undefined {
    if (place.kind === "bot") return place.tookOver && "tookOver";
    if (hasStandIn(place)) return "standIn";
    return presence === "here" ? undefined : "away";
  }

  const kind = absence();
  if (!kind || place.kind === "open") return null;
  const meaning = t(`absence.meaning.${kind}`, { name: place.name });
  return (
    <span
      role="img"
      aria-label={meaning}
      title={meaning}
      className={styles.absence}
      data-absence={kind}
    >
      {t(`absence.tag.${kind}`)}
    </span>
  );
}
