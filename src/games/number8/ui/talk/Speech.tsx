import type { ReactNode } from "react";
import type { SeatedPlayer } from "../players.ts";
import { useTable } from "../table/table-context.ts";
import { BotTalk } from "./BotTalk.tsx";
import styles from "./Bubble.module.css";
import { PersonTalk } from "./PersonTalk.tsx";

/** Whatever one player says. A bot that plays in a person's name says nothing in it. */
export function Speech({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const place = useTable().room.places[player.seat];
  return (
    <div aria-live="polite" className={styles.speech}>
      {place?.kind === "person" && <PersonTalk player={player} reaction={place.reaction} />}
      {place?.kind === "bot" && !place.tookOver && <BotTalk player={player} />}
    </div>
  );
}
