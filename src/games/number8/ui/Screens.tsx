import { lazy, type ReactNode, Suspense } from "react";
import type { LocalRoomHandle } from "#web/room/useLocalRoom.ts";
import type { Move } from "../rules/moves.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import { Game } from "./game/Game.tsx";
import { Clouds } from "./loading/Clouds.tsx";
import { MainMenu } from "./menu/MainMenu.tsx";
import { useScreen } from "./menu/useScreen.ts";
import { Setup } from "./setup/Setup.tsx";

const Tutorial = lazy(async () => ({
  default: (await import("./tutorial/Tutorial.tsx")).Tutorial,
}));

const RecordScreen = lazy(async () => ({
  default: (await import("./record/RecordScreen.tsx")).RecordScreen,
}));

interface Props {
  readonly room: LocalRoomHandle<Options, View, Move>;
}

/** Whichever screen the player is on, and the ways between them. */
export function Screens({ room: { state, controls, begin, journal } }: Props): ReactNode {
  const room = state.status === "open" ? state.snapshot : undefined;
  const table = room?.table;
  const unfinished = table?.outcome ? undefined : table;
  const [screen, show] = useScreen(unfinished ? "table" : "menu");
  const showMenu = (): void => show("menu");

  if (screen === "table" && room && table) {
    return (
      <Game
        key={table.id}
        room={room}
        table={table}
        controls={controls}
        journal={journal}
        onLeave={showMenu}
      />
    );
  }
  if (screen === "tutorial") {
    return (
      <Suspense fallback={<Clouds />}>
        <Tutorial onDone={showMenu} />
        <Clouds parted />
      </Suspense>
    );
  }
  if (screen === "record") {
    return (
      <Suspense fallback={<Clouds />}>
        <RecordScreen onBack={showMenu} />
      </Suspense>
    );
  }
  if (screen === "single" || screen === "multiplayer") {
    return (
      <Setup
        mode={screen}
        replacesGame={unfinished !== undefined}
        onDeal={(plan) => begin(plan).then(() => show("table"))}
        onBack={showMenu}
      />
    );
  }
  return (
    <MainMenu
      hasPlayed={table !== undefined}
      round={unfinished?.view.roundNumber}
      onChoose={show}
    />
  );
}
