import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { RoomProps } from "#web/room/screens/SeatScreen.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { label } from "../../label.ts";
import type { Move, View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { LOBBY } from "../lobby.ts";
import { lobbyChoices } from "../settings.ts";
import { nameAt } from "./players.ts";

export interface Exits {
  readonly refusal?: Refusal;
  /** The way out that has been taken, while the server's answer is awaited. */
  readonly pending?: "toLobby" | "toNewGuest";
  /** Gives up the seat, which ends the match. */
  toLobby(): Promise<void>;
  /** Goes to the lobby too, but keeps the seat. */
  forNow(): void;
  /** Leaves, and hosts a room like this one under a new game ID. */
  toNewGuest(options: { started: boolean; sendsAway?: boolean }): Promise<void>;
}

/** The ways out of a room. */
export function useExits({ held, snapshot, controls, leave }: RoomProps<View, Move>): Exits {
  const [, navigate] = useLocation();
  const { refusal, pending, send } = useSeatRequest(label.id);
  const [isLeaving, setIsLeaving] = useState(false);
  return {
    refusal,
    pending: (isLeaving && "toLobby") || (pending && "toNewGuest") || undefined,
    async toLobby(): Promise<void> {
      setIsLeaving(true);
      await leave();
      navigate(LOBBY, { replace: true });
    },
    forNow: () => navigate(LOBBY),
    toNewGuest({ started, sendsAway }): Promise<void> {
      // The lobby's choices are shared with other tabs, which may since have changed them.
      const name = nameAt(snapshot, held.seat);
      const { tricky } = snapshot.table?.view ?? lobbyChoices.get();
      return send("host", { name, tricky, started, pace: snapshot.pace }, () => {
        if (sendsAway) void controls.sendAway();
        return leave();
      });
    },
  };
}

interface KeepOrEndProps {
  readonly exits: Exits;
  readonly onCancel: () => void;
}

/** Asked on the way out of a Relaxed game, where going is not the same as giving up. */
export function KeepOrEnd({ exits, onCancel }: KeepOrEndProps): ReactNode {
  const t = useText();
  return (
    <Dialog
      title={t("quit.relaxed.title")}
      onDismiss={onCancel}
      actions={
        <>
          <Button aria-busy={exits.pending === "toLobby"} onClick={exits.toLobby}>
            {t("quit.relaxed.end")}
          </Button>
          <Button primary onClick={exits.forNow}>
            {t("quit.relaxed.keep")}
          </Button>
        </>
      }
    >
      <p>{t("quit.relaxed.body")}</p>
    </Dialog>
  );
}

interface SendAwayProps {
  readonly name: string;
  readonly compact?: boolean;
  readonly onSendAway: () => void;
}

/** Game IDs are easy to guess, so a host may turn a stranger away. */
export function SendAway({ name, compact, onSendAway }: SendAwayProps): ReactNode {
  const t = useText();
  return (
    <ConfirmButton
      icon={compact ? "close" : undefined}
      label={t("sendAway.button", { name })}
      title={t("sendAway.title", { name })}
      body={t("sendAway.body")}
      confirm={t("sendAway.confirm")}
      onConfirm={onSendAway}
    />
  );
}
