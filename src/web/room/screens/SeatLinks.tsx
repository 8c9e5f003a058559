import clsx from "clsx";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Icon } from "../../controls/Icon.tsx";
import { type OwnSeat, useOwnSeats } from "../../player/tables.ts";
import { useTurnsOfList } from "../../player/turns.ts";
import { useFreshPlayer } from "../../player/useFreshPlayer.ts";
import { seatPath } from "../../saved/seats.ts";
import { useSharedText } from "../../text/text.ts";
import styles from "./SeatLinks.module.css";
import type { RoomTheme } from "./theme.ts";

/** More would push the screen's own form out of sight. Tables that wait are never left out. */
const MOST_OFFERED = 2;

/** The ways back to a game's unfinished tables, for its first screen that needs the server. */
export function TableLinks({ theme }: { readonly theme: RoomTheme }): ReactNode {
  useFreshPlayer();
  useTurnsOfList();
  const seats = useOwnSeats({ withEnded: true })
    .filter(({ game }) => game === theme.game)
    .filter(({ status }, index) => index < MOST_OFFERED || status?.isYourTurn);
  return <SeatLinks theme={theme} seats={seats} />;
}

interface Props {
  readonly theme: RoomTheme;
  readonly seats: readonly OwnSeat[];
}

export function SeatLinks({ theme, seats }: Props): ReactNode {
  const t = theme.useText();
  const shared = useSharedText();
  const [here] = useLocation();
  if (seats.length === 0) return null;
  return (
    <nav aria-label={t.room("unfinished")} className={clsx(styles.links, theme.className)}>
      {seats.map((seat) => {
        const { status } = seat;
        const players = seat.players.map((name) => name || shared("you"));
        const others = players.slice(1);
        const path = seatPath(seat);
        return (
          // Back from a seat leads to the game's first screen, as it does after joining.
          <Link key={path} href={`~${path}`} replace={here !== "/"}>
            <span>{t.room("carryOn", { players, others, count: others.length })}</span>{" "}
            {status?.isYourTurn && <em>{t.room("yourTurn")}</em>}
            <Icon name="next" />
          </Link>
        );
      })}
    </nav>
  );
}
