import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { usePresence } from "#web/room/presence.ts";
import { useText } from "../../text/text.ts";
import { Face } from "../room/Player.tsx";
import { PRESENCE_NOTES, winsAt } from "../room/players.ts";
import styles from "./Contestant.module.css";

/** A longer name is set smaller, on up to two lines. */
const SHORT_NAME = 8;

interface Props {
  readonly snapshot: Snapshot;
  readonly seat: Seat;
  readonly hasTurn?: boolean;
}

/** A player behind their desk, as on a quiz show, with their wins. */
export function Contestant({ snapshot, seat, hasTurn = false }: Props): ReactNode {
  const t = useText();
  const { places, table } = snapshot;
  const place = places[seat];
  const note = PRESENCE_NOTES[usePresence(place)];
  const { wins, helped } = winsAt(snapshot, seat);
  const [winsAtFirst] = useState(wins);
  const hasWon = table?.outcome?.winners.includes(seat) ?? false;
  const name = place && place.kind !== "open" ? place.name : undefined;

  return (
    <section
      aria-label={name ?? t("play.openSeat")}
      aria-current={hasTurn}
      data-seat={seat}
      data-won={hasWon}
      data-absent={note !== undefined}
      className={styles.contestant}
    >
      <div className={styles.figure}>
        {name === undefined ? (
          <svg aria-hidden="true" viewBox="0 0 64 64" className={styles.nobody}>
            <circle cx="32" cy="36" r="25" />
            <path d="M25 30a7 7 0 1 1 10.6 6c-2.4 1.4-3.6 2.6-3.6 5.4m0 7.6v.1" />
          </svg>
        ) : (
          <Face snapshot={snapshot} seat={seat} className={styles.face} />
        )}
        {hasTurn && (
          <svg aria-hidden="true" viewBox="0 0 32 22" className={styles.pointer}>
            <path d="M4 3h24L16 19z" />
          </svg>
        )}
        {hasWon && (
          <svg aria-hidden="true" viewBox="0 0 32 22" className={styles.crown}>
            <path d="M5 20 2 5l8 6 6-9 6 9 8-6-3 15z" />
          </svg>
        )}
      </div>
      <div className={styles.desk}>
        {note && <em>{t(`play.${note}`)}</em>}
        <b data-long={name === undefined || name.length > SHORT_NAME}>
          {name === undefined ? t("play.openSeat") : <bdi translate="no">{name}</bdi>}
        </b>
        {table && (
          <p key={wins} data-new={wins > winsAtFirst} className={styles.wins}>
            <svg aria-hidden="true" viewBox="0 0 24 24">
              <path d="m12 1 3.4 7 7.6 1.1-5.5 5.4 1.3 7.6-6.8-3.6-6.8 3.6 1.3-7.6L1 9.1 8.6 8z" />
            </svg>
            <span aria-hidden="true">{wins}</span>
            <span className="for-screen-readers">{t("play.wins", { count: wins })}</span>
          </p>
        )}
        {helped > 0 && <small>{t("play.helpedWins", { count: helped })}</small>}
      </div>
    </section>
  );
}
