import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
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
  toLobby(): Promise<void>;
  /** Leaves, and hosts a room like this one under a new game ID. */
  toNewGuest(options: { started: boolean; sendsAway?: boolean }): Promise<void>;
}

/** The ways out of a room. */
export function useExits({ held, snapshot, controls, leave }: RoomProps<View, Move>): Exits {
  const [, navigate] = useLocation();
  const { refusal, send } = useSeatRequest(label.id);
  return {
    refusal,
    toLobby: () => leave().then(() => navigate(LOBBY, { replace: true })),
    toNewGuest({ started, sendsAway }): Promise<void> {
      // The lobby's choices are shared with other tabs, which may since have changed them.
      const name = nameAt(snapshot, held.seat);
      const { tricky } = snapshot.table?.view ?? lobbyChoices.get();
      return send("host", { name, tricky, started }, () => {
        if (sendsAway) void controls.sendAway();
        return leave();
      });
    },
  };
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
