import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { DAY } from "#engine/durations.ts";
import type { Seat } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import { TURN_GRACE } from "#engine/room/pace/pace.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { HomeButton } from "../../controls/HomeLink.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { PushOffer } from "../../push/PushOffer.tsx";
import { usePushState } from "../../push/push.ts";
import { useDelayPassed } from "../../state/useDelayPassed.ts";
import { useRequest } from "../../state/useRequest.ts";
import type { RoomTheme } from "../screens/theme.ts";
import { PACE_ICONS } from "./Pace.tsx";
import styles from "./WaitingNote.module.css";

interface Props {
  readonly theme: RoomTheme;
  readonly snapshot: Pick<Snapshot, "places" | "table" | "waitedFor">;
  readonly onStandIn: (seat: Seat) => Promise<Result<void>>;
}

/**
 * Shown at a Relaxed table while the turn is someone else's, to say that nobody need wait. It also
 * holds the offer of a bot for a turn that has waited for days, which is never put any louder.
 */
export function WaitingNote({ theme, snapshot, onStandIn }: Props): ReactNode {
  const t = theme.useText();
  const [isOpen, setIsOpen] = useState(false);
  const overdue = useOverdueTurn(snapshot);
  const usualNote = usePushState().kind === "off" ? "waiting.pushNote" : "waiting.saved";
  const { refusal, pending, send } = useRequest(async (seat: Seat) => {
    const answer = await onStandIn(seat);
    if (answer.ok) setIsOpen(false);
    return answer;
  });

  return (
    <>
      <div className={clsx(styles.note, theme.className)}>
        <button type="button" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
          <Icon path={PACE_ICONS.relaxed} size="1.7em" strokeWidth={2} />
          <span>
            <b>{t.room("waiting.note")}</b>{" "}
            <small>{t.room(overdue ? "waiting.overdueNote" : usualNote, overdue)}</small>
          </span>
          <Icon name="next" size="1em" />
        </button>
      </div>
      {isOpen && (
        <Dialog
          title={t.room("waiting.title")}
          onDismiss={() => setIsOpen(false)}
          actions={
            <>
              <HomeButton />
              <Button primary onClick={() => setIsOpen(false)}>
                {t.room("gotIt")}
              </Button>
            </>
          }
        >
          <p>{t.room("waiting.body")}</p>
          <PushOffer />
          {overdue && (
            <div className={styles.offer}>
              <p>{t.room("waiting.overdue", overdue)}</p>
              <Button aria-busy={pending} onClick={() => send(overdue.seat)}>
                {t.room("waiting.standIn")}
              </Button>
              {refusal && <p role="alert">{t.refusal(refusal)}</p>}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

/** The person whose turn has waited long enough for a bot to play it, if there is one. */
function useOverdueTurn({
  places,
  table,
  waitedFor = 0,
}: Props["snapshot"]): { seat: Seat; name: string; days: number } | undefined {
  const isOverdue = useDelayPassed(TURN_GRACE - waitedFor);
  const seat = table?.waitingFor[0];
  if (!isOverdue || seat === undefined) return undefined;
  const place = places[seat];
  if (place?.kind !== "person" || place.standIn) return undefined;
  return { seat, name: place.name, days: Math.floor(Math.max(waitedFor, TURN_GRACE) / DAY) };
}
