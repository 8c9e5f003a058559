import { type ReactNode, useState } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import type { Move } from "../../rules/moves.ts";
import { useText } from "../../text/text.ts";
import { LeaveQuestion } from "./LeaveQuestion.tsx";
import styles from "./Online.module.css";

interface Props {
  readonly room: Snapshot;
  readonly controls: RoomControls<Move>;
  readonly onRest: () => void;
  readonly onLeave: () => void;
}

/** The ways to hand one's seat to a bot: for a while, or for good. */
export function SeatMenu({ room: { seat = 0 }, controls, onRest, onLeave }: Props): ReactNode {
  const t = useText();
  const [confirming, setConfirming] = useState(false);
  return (
    <div className={styles.menu}>
      <Button onClick={() => controls.standIn(seat).then(onRest)}>{t("online.menu.rest")}</Button>
      <Button aria-haspopup="dialog" onClick={() => setConfirming(true)}>
        {t("online.menu.leave")}
      </Button>
      {confirming && <LeaveQuestion dealt onLeave={onLeave} onStay={() => setConfirming(false)} />}
    </div>
  );
}
