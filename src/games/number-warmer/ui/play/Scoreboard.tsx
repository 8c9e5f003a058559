import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { Presence } from "#web/room/presence.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { SendAway } from "../room/SendAway.tsx";
import { Face } from "./Face.tsx";
import { PlayerName } from "./PlayerName.tsx";
import styles from "./Scoreboard.module.css";
import { WinCounter } from "./WinCounter.tsx";

const NOTES = { here: undefined, away: "away", gone: "away", left: "left" } as const;

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly other: Presence;
  readonly toMove?: Seat;
  readonly onSendAway: () => void;
}

/** Both players, with their wins, who is away, and whose turn it is. */
export function Scoreboard({ snapshot, seat, other, toMove, onSendAway }: Props): ReactNode {
  const t = useText();
  const { places, tally, standInWins, replays, table } = snapshot;
  const hostHasPlayed = replays > 0 || table?.view.guesses.some((guess) => guess.seat === 0);
  const maySendAway = seat === 0 && !hostHasPlayed;

  return (
    <ul aria-label={t("play.players")} className={styles.players}>
      {places.map((place, each) => {
        const note = each === seat ? "you" : NOTES[other];
        // A model's counter shows only the games that it won without Sparky.
        const helped = standInWins?.[each] ?? 0;
        const wins = (tally[each] ?? 0) - helped;
        const removable = maySendAway && each === 1 && place.kind === "person";
        return (
          <li
            key={each === 0 ? "host" : "guest"}
            aria-current={each === toMove}
            className={clsx(styles.player, each === 0 ? styles.host : styles.guest)}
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
            {/* Hidden rather than absent, so that it sees a first win arrive. */}
            <span hidden={removable && wins === 0}>
              <WinCounter wins={wins} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
