import { type ReactNode, useState } from "react";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result } from "#engine/result.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import { hasStandIn, type Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { useBack } from "#web/frame/back.ts";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { callApi } from "#web/room/api.ts";
import { WaitingNote } from "#web/room/pace/WaitingNote.tsx";
import { Reconnecting } from "#web/room/screens/RoomNotice.tsx";
import type { RoomProps } from "#web/room/screens/SeatScreen.tsx";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Game } from "../game/lazy.ts";
import { usePictures } from "../loading/pictures.ts";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { Lobby, leavingQuestion } from "./Lobby.tsx";
import styles from "./Online.module.css";
import { TableNotices } from "./TableNotices.tsx";
import { TableRecap } from "./TableRecap.tsx";
import { roomTheme } from "./theme.tsx";

/** A table on the server: its lobby until the first deal, and then its games. */
export function OnlineRoom(props: RoomProps<View, Move>): ReactNode {
  const { held, snapshot: room, online, controls } = props;
  const { table, seat = held.seat } = room;
  const t = useText();
  const toMainMenu = useMainMenu();
  const picturesReady = usePictures(table ? "table" : "menu");
  const kept = useKeptResult(room);
  const leave = (): Promise<void> => props.leave().then(toMainMenu);
  // A Relaxed table is a short visit, so Back returns to the list or the family that it came from.
  useBack(isRelaxed(room) ? undefined : backToMenu);

  /** After a Live game a bot stands in, so that the player keeps the seat but delays no rematch. */
  function backToMenu(): void {
    if (online && table?.outcome && !isRelaxed(room)) void controls.standIn(seat);
    toMainMenu();
  }

  async function journal(): Promise<Result<Journal | undefined>> {
    // The server has only the latest game's moves.
    if (kept) return accept(undefined);
    const { game, room, token } = held;
    const answer = await callApi<{ lines: Journal }>(game, "journal", { room, token });
    return answer.ok ? accept(answer.value.lines) : answer;
  }

  /** The ways to hand one's seat to a bot: for a while, or for good. */
  const seatMenu = (close: () => void): ReactNode => (
    <div className={styles.menu}>
      {!isRelaxed(room) && (
        <Button onClick={() => controls.standIn(seat).then(close)}>{t("online.menu.rest")}</Button>
      )}
      <ConfirmButton
        label={t("online.lobby.leave")}
        {...leavingQuestion(t, "late")}
        onConfirm={leave}
      />
    </div>
  );

  if (!picturesReady) return <FirstPaint />;
  const reconnecting = !online && <Reconnecting theme={roomTheme} />;
  if (!table) {
    return (
      <>
        <Lobby room={room} controls={controls} onLeave={leave} />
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
      menu={online && !shown.outcome ? seatMenu : undefined}
      waiting={
        isRelaxed(room) && (
          <WaitingNote theme={roomTheme} snapshot={room} onStandIn={controls.standIn} />
        )
      }
      onLeave={backToMenu}
    >
      {isRelaxed(room) && (
        <TableRecap {...{ room, online }} view={table.view} onRead={controls.readRecap} />
      )}
      {reconnecting || <TableNotices {...{ room, table, controls }} />}
    </Game>
  );
}

/**
 * A rematch does not wait for someone whom a bot is standing in for. Until they take their seat
 * back, this gives the room as it was when the game that they were watching ended.
 */
function useKeptResult(room: Snapshot<View>): Snapshot<View> | undefined {
  const [ended, setEnded] = useState<Snapshot<View>>();
  const latest = room.table?.outcome ? room : ended;
  const kept = hasStandIn(room.places[room.seat ?? 0]) ? latest : undefined;
  if (kept !== ended) setEnded(kept);
  return kept === room ? undefined : kept;
}
