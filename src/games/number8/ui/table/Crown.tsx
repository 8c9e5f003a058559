import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { useText } from "../../text/text.ts";
import styles from "./Crown.module.css";
import { leaders } from "./leaders.ts";
import { useTable } from "./table-context.ts";

/** Sits on a player's portrait for as long as they lead. */
export function Crown({ seat }: { readonly seat: Seat }): ReactNode {
  const t = useText();
  const { view } = useTable();
  if (!leaders(view).includes(seat)) return null;
  return (
    <svg role="img" aria-label={t("table.leading")} viewBox="0 0 24 20" className={styles.crown}>
      <path d="M4 18 2 5l6 4.5L12 2l4 7.5L22 5l-2 13z" />
    </svg>
  );
}
