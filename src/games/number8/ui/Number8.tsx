import { type ReactNode, useState } from "react";
import { Loading } from "#web/frame/Loading.tsx";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { Game } from "./game/Game.tsx";
import { kit } from "./kit.ts";
import { Setup } from "./setup/Setup.tsx";

export function Number8(): ReactNode {
  const { state, controls, begin } = useLocalRoom(kit);
  const [settingUp, setSettingUp] = useState(false);
  if (state.status === "opening") return <Loading />;

  const room = state.status === "open" ? state.snapshot : undefined;
  const table = room?.table;
  if (!room || !table || settingUp) {
    return (
      <Setup
        onDeal={(plan) => begin(plan).then(() => setSettingUp(false))}
        onResume={table && !table.outcome ? () => setSettingUp(false) : undefined}
      />
    );
  }
  return (
    <Game
      key={table.id}
      room={room}
      view={table.view}
      controls={controls}
      onNewGame={() => setSettingUp(true)}
    />
  );
}
