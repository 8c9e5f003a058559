import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "#web/controls/Icon.tsx";
import type { HeldSeat } from "#web/saved/seats.ts";
import { unfinishedSeats } from "#web/saved/unfinished.ts";
import { useText } from "../../text/text.ts";
import styles from "./Online.module.css";

/** The ways back to seats that this browser already holds. */
export function OwnSeats({ seats }: { readonly seats: readonly HeldSeat[] }): ReactNode {
  const t = useText();
  return unfinishedSeats(seats).map(({ path, players: [, ...others] }) => (
    <Link key={path} href={`~${path}`} replace className={styles.ownSeat}>
      {others.length > 0 ? t("online.back", { names: t.list(others) }) : t("online.backAlone")}
      <Icon name="next" />
    </Link>
  ));
}
