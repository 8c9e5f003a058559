import type { ReactNode } from "react";
import { Link } from "wouter";
import { heldSeats } from "#web/saved/seats.ts";
import { unfinishedSeats } from "#web/saved/unfinished.ts";
import { useWatched } from "#web/watched.ts";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import styles from "./UnfinishedSeats.module.css";

/** A way back for someone who closed the tab in a game, or between two. */
export function UnfinishedSeats(): ReactNode {
  const t = useText();
  const games = unfinishedSeats(useWatched(heldSeats).filter(({ game }) => game === label.id));
  if (games.length === 0) return null;
  return (
    <nav aria-label={t("lobby.unfinished")} className={styles.seats}>
      {games.map(({ path, players }) => (
        <Link key={path} href={`~${path}`}>
          {t("lobby.carryOn", { players })}
        </Link>
      ))}
    </nav>
  );
}
