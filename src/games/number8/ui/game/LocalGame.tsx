import type { ComponentProps, ReactNode } from "react";
import { accept } from "#engine/result.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { RoomNotice } from "#web/room/screens/RoomNotice.tsx";
import type { LocalRoomHandle } from "#web/room/useLocalRoom.ts";
import { useObservable } from "#web/state/observable.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { botsFailed } from "../kit.ts";
import theme from "../online/theme.module.css";
import { Game } from "./Game.tsx";

interface Props
  extends Pick<ComponentProps<typeof Game>, "table" | "onLeave" | "menu" | "occasion"> {
  readonly room: Pick<LocalRoomHandle<unknown, View, Move>, "controls" | "journal">;
  readonly snapshot: Snapshot<View>;
}

/** A game that runs in this browser. Key it by its table's ID. */
export function LocalGame({ room, snapshot, ...game }: Props): ReactNode {
  const awaitsBot = game.table.waitingFor.some((seat) => snapshot.places[seat]?.kind === "bot");
  return (
    <Game
      {...game}
      room={snapshot}
      controls={room.controls}
      journal={async () => accept(await room.journal())}
    >
      {awaitsBot && <BotFailure />}
    </Game>
  );
}

/** The room keeps asking the bots, so the game goes on by itself once they load. */
function BotFailure(): ReactNode {
  const t = useText();
  return (
    useObservable(botsFailed) && (
      <RoomNotice className={theme.room}>{t("game.botsFailed")}</RoomNotice>
    )
  );
}
