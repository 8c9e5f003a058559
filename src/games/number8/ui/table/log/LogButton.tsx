import { type ReactNode, useState } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../../text/text.ts";
import { useTable } from "../table-context.ts";
import styles from "./LogButton.module.css";
import { PlayerLog } from "./PlayerLog.tsx";

/** Opens the record of what each player took and threw this round. */
export function LogButton(): ReactNode {
  const t = useText();
  const { view, players } = useTable();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.button} onClick={() => setOpen(true)}>
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <rect x="4" y="2.5" width="16" height="19" rx="3" />
          <path d="M8 8h8M8 12h8M8 16h5" />
        </svg>
        {t("log.open")}
      </button>
      {open && (
        <Dialog title={t("log.title")} className={styles.log} onDismiss={() => setOpen(false)}>
          {players
            .filter(({ seat }) => view.order.includes(seat))
            .map((player) => (
              <PlayerLog key={player.seat} player={player} />
            ))}
          <p className={styles.key}>{t(view.omittedEvents ? "log.keyOfLongRound" : "log.key")}</p>
        </Dialog>
      )}
    </>
  );
}
