import clsx from "clsx";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Icon } from "../../controls/Icon.tsx";
import { type HeldSeat, heldSeats } from "../../saved/seats.ts";
import { unfinishedSeats } from "../../saved/unfinished.ts";
import { useObservable } from "../../state/observable.ts";
import styles from "./SeatLinks.module.css";
import type { RoomTheme } from "./theme.ts";

interface Props {
  readonly theme: RoomTheme;
  /** By default, all that this browser holds in the game. */
  readonly seats?: readonly HeldSeat[];
}

/** The ways back to unfinished games, for someone who has closed the tab or gone Back. */
export function SeatLinks({ theme, seats }: Props): ReactNode {
  const t = theme.useText();
  const [here] = useLocation();
  const all = useObservable(heldSeats);
  const games = unfinishedSeats(seats ?? all.filter(({ game }) => game === theme.game));
  if (games.length === 0) return null;
  return (
    <nav aria-label={t.room("unfinished")} className={clsx(styles.links, theme.className)}>
      {games.map(({ path, players }) => {
        const others = players.slice(1);
        const names = { players, others, count: others.length };
        return (
          // Back from a seat leads to the game's first screen, as it does after joining.
          <Link key={path} href={`~${path}`} replace={here !== "/"}>
            {t.room("carryOn", names)}
            <Icon name="next" />
          </Link>
        );
      })}
    </nav>
  );
}
