import type { ReactNode } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import type { SeatedPlayer } from "../players.ts";
import { FlyingCards } from "../table/flights/FlyingCards.tsx";
import { Banner } from "./Banner.tsx";
import { Centre } from "./Centre.tsx";
import styles from "./Play.module.css";
import { type Chair, PlayerSeat } from "./seat/PlayerSeat.tsx";
import type { Moment } from "./show.ts";

interface Props {
  readonly room: Snapshot<View>;
  readonly view: View;
  readonly players: readonly SeatedPlayer[];
  readonly moment?: Moment;
  readonly caption: ReactNode;
}

/** The whole table during a round. */
export function Play({ room, view, players, moment, caption }: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.play} data-seats={players.length}>
      <div className={styles.table} />
      <div className={styles.centre}>
        <Centre view={view} players={players} />
        <Banner moment={moment} players={players} />
        {caption}
      </div>
      <ul aria-label={t("table.players")} className={styles.seats}>
        {players.map((player) => (
          <PlayerSeat
            key={player.seat}
            {...{ room, view, players, player }}
            chair={chairOf(player.seat, players.length)}
          />
        ))}
      </ul>
      <FlyingCards view={view} cameoScale={0.2} />
    </div>
  );
}

/** Up to three players all face the room. */
const MOST_ON_A_SIDE = 3;
/** Both sides of the table are divided into this many columns. */
const COLUMNS = 6;

/** Clockwise round the table, from the far left. */
function chairOf(seat: number, seats: number): Chair {
  const far = seats <= MOST_ON_A_SIDE ? seats : Math.ceil(seats / 2);
  const isFar = seat < far;
  const onSide = isFar ? far : seats - far;
  const span = COLUMNS / onSide;
  const fromLeft = isFar ? seat : seats - 1 - seat;
  return {
    side: isFar ? "far" : "near",
    column: fromLeft * span + 1,
    span,
    isMirrored: onSide === 2 && fromLeft === 1,
  };
}
