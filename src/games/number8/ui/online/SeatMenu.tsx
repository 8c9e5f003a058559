import { type ReactNode, useState } from "react";
import type { RoomControls } from "#engine/room-client.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import type { Move } from "../../rules/moves.ts";
import styles from "./Online.module.css";
import { useOnlineText } from "./text.ts";

interface Props {
  readonly room: Snapshot;
  readonly controls: RoomControls<Move>;
  readonly onLeave: () => void;
}

/** The ways to hand one's seat to a bot: for a while, or for good. */
export function SeatMenu({ room: { seat = 0 }, controls, onLeave }: Props): ReactNode {
  const t = useOnlineText();
  const [confirming, setConfirming] = useState(false);
  return (
    <div className={styles.menu}>
      <Button onClick={() => controls.standIn(seat)}>{t("menu.rest")}</Button>
      <Button aria-haspopup="dialog" onClick={() => setConfirming(true)}>
        {t("menu.leave")}
      </Button>
      {confirming && (
        <Confirm
          title={t("leaving.title")}
          body={t("leaving.body")}
          confirm={t("leaving.confirm")}
          cancel={t("leaving.cancel")}
          onConfirm={onLeave}
          onCancel={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
