import { type ReactNode, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result } from "#engine/result.ts";
import { hasStandIn, type Snapshot } from "#engine/room/snapshot.ts";
import { useBack } from "#web/frame/back.ts";
import { callApi } from "#web/room/api.ts";
import { makeInviteLink } from "#web/room/invitation.ts";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { findSeat, type HeldSeat } from "#web/saved/seats.ts";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Game } from "../game/Game.tsx";
import { Clouds } from "../loading/Clouds.tsx";
import { firstPictures } from "../loading/pictures.ts";
import { usePictures } from "../loading/usePictures.ts";
import { Lobby } from "./Lobby.tsx";
import { NoSeat } from "./NoSeat.tsx";
import { Notice } from "./Notice.tsx";
import { SeatMenu } from "./SeatMenu.tsx";
import { TableNotices } from "./TableNotices.tsx";
import { useMainMenu } from "./useMainMenu.ts";

const OPENING_PATIENCE: Millis = 4000;
/** Most dropped lines are back sooner, and are not worth a mention. */
const DROP_PATIENCE: Millis = 1000;

/** Whichever screen a seat's room calls for. */
export function SeatScreen({ room, seat }: { room: string; seat: Seat }): ReactNode {
  const t = useText();
  const [held] = useState(() => findSeat(room, seat));
  return held ? <Seated held={held} /> : <NoSeat reason={t("online.lost.missing")} />;
}

function Seated({ held }: { readonly held: HeldSeat }): ReactNode {
  const t = useText();
  const toMainMenu = useMainMenu();
  const { state, controls } = useServerRoom<View, Move>(held);
  const [leaving, setLeaving] = useState(false);
  const open = state.status === "open" ? state : undefined;
  const pictured = usePictures(open && firstPictures(open.snapshot.table?.view));
  const overdue = useDelayPassed(state.status === "opening" ? OPENING_PATIENCE : undefined);
  const dropped = useDelayPassed(open?.online === false ? DROP_PATIENCE : undefined);
  const kept = useKeptResult(open?.snapshot);
  useBack(stepOut);

  /** Whoever walks away from a finished game keeps their seat, but holds up no rematch. */
  function stepOut(): void {
    if (open?.online && open.snapshot.table?.outcome) {
      void controls.standIn(open.snapshot.seat ?? held.seat);
    }
    toMainMenu();
  }

  if (state.status === "missing" && !leaving) return <NoSeat reason={t("online.lost.missing")} />;
  if (overdue) return <NoSeat outage reason={t("online.lost.unreachable")} />;
  if (!open || !pictured) return <Clouds />;
  const { snapshot: room, online } = open;
  const { table } = room;

  /** Without a line the seat cannot be given up, and simply shows as away. */
  async function leave(): Promise<void> {
    setLeaving(true);
    if (online) await controls.leave();
    toMainMenu();
  }

  async function journal(): Promise<Result<Journal | undefined>> {
    // The server has only the latest game's moves.
    if (kept) return accept(undefined);
    const { game, room, token } = held;
    const answer = await callApi<{ lines: Journal }>(game, "journal", { room, token });
    return answer.ok ? accept(answer.value.lines) : answer;
  }

  const reconnecting = dropped && <Notice>{t("online.reconnecting")}</Notice>;
  if (!table) {
    const link = makeInviteLink(held.game, { room: held.room, invite: room.invite ?? "" });
    return (
      <>
        <Lobby {...{ room, link, controls }} onLeave={leave} />
        {reconnecting}
      </>
    );
  }
  const shown = kept?.table ?? table;
  return (
    <Game
      key={shown.id}
      online
      room={kept ?? room}
      table={shown}
      controls={kept ? { ...controls, again: controls.back } : controls}
      journal={journal}
      menu={(close) =>
        online &&
        !shown.outcome && <SeatMenu {...{ room, controls }} onRest={close} onLeave={leave} />
      }
      onLeave={stepOut}
    >
      {online ? <TableNotices {...{ room, table, controls }} /> : reconnecting}
    </Game>
  );
}

/**
 * A rematch does not wait for someone whom a bot is standing in for. Until they take their seat
 * back, this gives the room as it was when the game that they were watching ended.
 */
function useKeptResult(room: Snapshot<View> | undefined): Snapshot<View> | undefined {
  const [ended, setEnded] = useState<Snapshot<View>>();
  const latest = room?.table?.outcome ? room : ended;
  const kept = hasStandIn(room?.places[room.seat ?? 0]) ? latest : undefined;
  if (kept !== ended) setEnded(kept);
  return kept === room ? undefined : kept;
}
