import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "#web/controls/Icon.tsx";
import type { HeldSeat } from "#web/saved/seats.ts";
import { unfinishedSeats } from "#web/saved/unfinished.ts";
import { listOf } from "../text.ts";
import styles from "./Online.module.css";
import { useOnlineText } from "./text.ts";

/** The ways back to seats that this browser already holds. */
export function OwnSeats({ seats }: { readonly seats: readonly HeldSeat[] }): ReactNode {
  const t = useOnlineText();
  return unfinishedSeats(seats).map(({ path, players: [, ...others] }) => (
    <Link key={path} href={`~${path}`} replace className={styles.ownSeat}>
      {others.length > 0 ? t("back", { names: listOf(others) }) : t("backAlone")}
      <Icon name="next" />
    </Link>
  ));
}
