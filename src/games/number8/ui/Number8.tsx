import type { ReactNode } from "react";
import { Redirect, Route, Switch, useLocation, useRoute } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { useBack } from "#web/frame/back.ts";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { type LocalRoomHandle, useLocalRoom } from "#web/room/useLocalRoom.ts";
import { dropFragment, useFragment } from "#web/share/fragment.ts";
import { useObservable } from "#web/state/observable.ts";
import type { Move } from "../rules/moves.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import { LocalGame, Tutorial, tableScreens, useTableNext } from "./game/lazy.ts";
import { kit } from "./kit.ts";
import { usePictures } from "./loading/pictures.ts";
import { MainMenu } from "./menu/MainMenu.tsx";
import { AT_MENU, TOOK_PHASES, useMainMenu, useMenuPath } from "./menu/useMainMenu.ts";
import { SharedOffer } from "./phases/lazy.ts";
import { parseLink } from "./phases/link.ts";
import { RecordScreen } from "./record/lazy.ts";
import { playedGames } from "./record/played-games.ts";
import { Setup } from "./setup/Setup.tsx";

/** The screens that need no server. They share this device's one game. */
export function Number8(): ReactNode {
  const [isAtTable] = useRoute("/table");
  const hasTable = useObservable(tableScreens.result)?.status === "fulfilled";
  const room = useLocalRoom(kit, { botsPaused: !(isAtTable && hasTable) });
  const { state } = room;
  const table = state.status === "open" ? state.snapshot.table : undefined;
  const resumable = table && isResumable(table) ? table : undefined;
  const sharedPhases = parseLink(useFragment());
  const confirmPhases = useMainMenu(TOOK_PHASES);

  const firstScreen = resumable ? "table" : "menu";
  const ready = usePictures(state.status === "opening" ? undefined : firstScreen);
  useTableNext(ready || resumable !== undefined);
  return (
    <>
      {ready && <Screens room={room} resumable={resumable} />}
      {ready && sharedPhases && (
        <SharedOffer reading={sharedPhases} onTaken={confirmPhases} onClose={dropFragment} />
      )}
      {!ready && <FirstPaint />}
    </>
  );
}

/**
 * Whether the table has anything left to show. The last move can be stored just as the player
 * leaves, and then the record has the game without its ending.
 */
function isResumable({ id, outcome }: TableSnapshot<View>): boolean {
  if (!outcome) return true;
  const played = playedGames.find(id);
  return played !== undefined && played.ending === undefined;
}

interface Props {
  readonly room: LocalRoomHandle<Options, View, Move>;
  readonly resumable?: TableSnapshot<View>;
}

function Screens({ room, resumable }: Props): ReactNode {
  const { state, begin } = room;
  const snapshot = state.status === "open" ? state.snapshot : undefined;
  const table = snapshot?.table;
  const [path, navigate] = useLocation();
  const isAtMenu = useHistoryState<typeof AT_MENU | null>()?.atMenu;
  const showMenu = useMainMenu();
  // The tutorial answers Back itself, since leaving also restarts it.
  useBack(path === "/" || path === "/tutorial" ? undefined : showMenu);
  const showTable = (): void => navigate("/table", { replace: true });

  return (
    <Switch>
      <Route path="/">
        {isAtMenu ? (
          <MainMenu
            hasPlayed={table !== undefined}
            round={resumable?.view.roundNumber}
            // A game that another tab has just begun is opened, and not replaced.
            onDeal={(plan) => begin(plan, { ifNone: !table }).then(showTable)}
          />
        ) : (
          <GoTo screen={resumable ? "table" : "menu"} />
        )}
      </Route>
      {(["single", "multiplayer"] as const).map((mode) => (
        <Route key={mode} path={`/${mode}`}>
          <Setup
            mode={mode}
            replacesGame={resumable !== undefined}
            onDeal={(plan) => begin(plan).then(showTable)}
          />
        </Route>
      ))}
      <Route path="/table">
        {snapshot && table ? (
          <LocalGame
            key={table.id}
            room={room}
            snapshot={snapshot}
            table={table}
            onLeave={showMenu}
          />
        ) : (
          <GoTo screen="menu" />
        )}
      </Route>
      <Route path="/tutorial">
        <Tutorial onDone={showMenu} />
      </Route>
      <Route path="/record">
        <RecordScreen onBack={showMenu} />
      </Route>
      <NotFound />
    </Switch>
  );
}

/** Redirects to a screen, and keeps the fragment, which may carry a list of phases. */
function GoTo({ screen }: { readonly screen: "menu" | "table" }): ReactNode {
  const fragment = useFragment();
  const menu = useMenuPath();
  if (screen === "table") return <Redirect replace to={`/table${fragment}`} />;
  return <Redirect replace to={`~${menu}${fragment}`} state={AT_MENU} />;
}
