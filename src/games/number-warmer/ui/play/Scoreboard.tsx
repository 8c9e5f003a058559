import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { Presence } from "#web/room/presence.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { SendAway } from "../room/exits.tsx";
import { Face, PlayerName } from "../room/Player.tsx";
import { nameAt, PRESENCE_NOTES, winsAt } from "../room/players.ts";
import styles from "./Scoreboard.module.css";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  /** The other player's. */
  readonly presence: Presence;
  readonly toMove?: Seat;
  readonly onSendAway: () => void;
}

/** Both players, with their wins, who is away, and whose turn it is. */
export function Scoreboard({ snapshot, seat, presence, toMove, onSendAway }: Props): ReactNode {
  const t = useText();
  const { places, replays, table, isForGroup } = snapshot;
  const hostHasPlayed = replays > 0 || table?.view.guesses.some((guess) => guess.seat === 0);
  const maySendAway = seat === 0 && !hostHasPlayed && !isForGroup;

  return (
    <ul aria-label={t("play.players")} className={styles.players}>
      {places.map((place, each) => {
        // A player with no name is already called "You".
        const ownNote = nameAt(snapshot, seat) ? "you" : undefined;
        const note = each === seat ? ownNote : PRESENCE_NOTES[presence];
        const { wins, helped } = winsAt(snapshot, each);
        const removable = maySendAway && each === 1 && place.kind === "person";
        return (
          <li
            key={each === 0 ? "host" : "guest"}
            aria-current={each === toMove}
            data-seat={each}
            className={styles.player}
          >
            {place.kind !== "open" && (
              <Face snapshot={snapshot} seat={each} className={styles.face} />
            )}
            <span className={styles.words}>
              <b>{place.kind === "open" ? t("play.openSeat") : <PlayerName name={place.name} />}</b>
              <small>
                <span className="for-screen-readers">{t("play.wins", { count: wins })}</span>{" "}
                {note && <em>{t(`play.${note}`)}</em>}
                {helped > 0 && (
                  <span className={styles.helped}>{t("play.helpedWins", { count: helped })}</span>
                )}
              </small>
            </span>
            {removable && <SendAway compact name={place.name} onSendAway={onSendAway} />}
            {/* It stays mounted while hidden, so that a first win is animated. */}
            <span hidden={removable && wins === 0}>
              <WinCounter wins={wins} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** A counter whose drum rolls on when a win is added. The scoreboard says the same in words. */
function WinCounter({ wins }: { readonly wins: number }): ReactNode {
  const [atFirst] = useState(wins);
  return (
    <span key={wins} aria-hidden="true" data-ticks={wins > atFirst} className={styles.counter}>
      <svg aria-hidden="true" viewBox="0 0 24 24">
        <path d="m12 1 3.4 7 7.6 1.1-5.5 5.4 1.3 7.6-6.8-3.6-6.8 3.6 1.3-7.6L1 9.1 8.6 8z" />
      </svg>
      <span className={styles.window}>
        <span data-before={wins - 1} data-now={wins} className={styles.drum} />
      </span>
    </span>
  );
}
