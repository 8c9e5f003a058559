import { type ReactNode, useEffect } from "react";
import { accept } from "#engine/result.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { RoomNotice } from "#web/room/screens/RoomNotice.tsx";
import { type LocalRoomHandle, useLocalRoom } from "#web/room/useLocalRoom.ts";
import { useWatched } from "#web/watched.ts";
import { wakeBots } from "../bots/thinking.ts";
import type { Move } from "../rules/moves.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import { useText } from "../text/text.ts";
import { Game } from "./game/Game.tsx";
import { botsFailed, kit } from "./kit.ts";
import { Clouds } from "./loading/Clouds.tsx";
import { firstPictures } from "./loading/pictures.ts";
import { usePictures } from "./loading/usePictures.ts";
import { MainMenu } from "./menu/MainMenu.tsx";
import { type Screen, useScreen } from "./menu/useScreen.ts";
import theme from "./online/theme.module.css";
import { SharedPhases } from "./phases/SharedPhases.tsx";
import { findPlayed } from "./record/played-games.ts";
import { RecordScreen } from "./record/RecordScreen.tsx";
import { Setup } from "./setup/Setup.tsx";
import { Tutorial } from "./tutorial/Tutorial.tsx";

export function Number8(): ReactNode {
  const [screen, show] = useScreen();
  const room = useLocalRoom(kit, { botsPaused: screen !== "table" });
  const { state } = room;
  const isOpening = state.status === "opening";
  const table = state.status === "open" ? state.snapshot.table : undefined;
  const resumable = table && isResumable(table) ? table : undefined;
  if (!isOpening && (!screen || (screen === "table" && !table))) show(resumable ? "table" : "menu");

  const ready = usePictures(isOpening ? undefined : firstPictures(resumable?.view));
  // Fetched now, so that a game still has its bots if the network goes later.
  useEffect(() => {
    if (ready) wakeBots();
  }, [ready]);
  return (
    <>
      {ready && screen && <CurrentScreen {...{ screen, show, room, resumable }} />}
      {ready && <SharedPhases />}
      <Clouds parted={ready} />
    </>
  );
}

/**
 * Whether the table has anything left to show. The last move can be stored just as the player
 * leaves, and then the record has the game without its ending.
 */
function isResumable({ id, outcome }: TableSnapshot<View>): boolean {
  if (!outcome) return true;
  const played = findPlayed(id);
  return played !== undefined && played.ending === undefined;
}

interface Props {
  readonly screen: Screen;
  readonly show: (screen: Screen) => void;
  readonly room: LocalRoomHandle<Options, View, Move>;
  readonly resumable?: TableSnapshot<View>;
}

function CurrentScreen({ screen, show, room, resumable }: Props): ReactNode {
  const { state, controls, begin, journal } = room;
  const snapshot = state.status === "open" ? state.snapshot : undefined;
  const table = snapshot?.table;
  const showMenu = (): void => show("menu");

  if (screen === "table" && snapshot && table) {
    return (
      <Game
        key={table.id}
        room={snapshot}
        table={table}
        controls={controls}
        journal={async () => accept(await journal())}
        onLeave={showMenu}
      >
        {table.waitingFor.some((seat) => snapshot.places[seat]?.kind === "bot") && <BotFailure />}
      </Game>
    );
  }
  if (screen === "tutorial") return <Tutorial onDone={showMenu} />;
  if (screen === "record") return <RecordScreen onBack={showMenu} />;
  if (screen === "single" || screen === "multiplayer") {
    return (
      <Setup
        mode={screen}
        replacesGame={resumable !== undefined}
        onDeal={(plan) => begin(plan).then(() => show("table"))}
        onBack={showMenu}
      />
    );
  }
  return (
    <MainMenu hasPlayed={table !== undefined} round={resumable?.view.roundNumber} onChoose={show} />
  );
}

/** The room keeps asking the bots, so the game goes on by itself once they load. */
function BotFailure(): ReactNode {
  const t = useText();
  return (
    useWatched(botsFailed) && <RoomNotice className={theme.room}>{t("game.botsFailed")}</RoomNotice>
  );
}
