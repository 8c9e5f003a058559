import { type ComponentType, createContext, type ReactNode, useLayoutEffect, useMemo } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { useSharedText } from "../../text/text.ts";
import styles from "./TvFrame.module.css";

/** What a game's TV is given, from the lobby through every rematch. */
export interface TvProps<View> {
  readonly snapshot: Snapshot<View>;
  /** False while the connection is down. The frame says so. */
  readonly online: boolean;
}

export const WatchedRoomId = createContext("");

interface Props<View> extends TvProps<View> {
  readonly room: string;
  readonly Tv: ComponentType<TvProps<View>>;
}

/** What surrounds every game's TV. */
export function TvFrame<View>({ Tv, room, snapshot, online }: Props<View>): ReactNode {
  useScaledPage();
  const shown = useNumberedPlayers(snapshot);
  return (
    <WatchedRoomId value={room}>
      <Tv snapshot={shown} online={online} />
    </WatchedRoomId>
  );
}

/** Makes `rem` a share of the screen, so that one design fits them all. */
function useScaledPage(): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add(styles.scaled as string);
    return () => classList.remove(styles.scaled as string);
  }, []);
}

/** Calls those whose names the server has withheld "Player 1" and so on. */
function useNumberedPlayers<View>(snapshot: Snapshot<View>): Snapshot<View> {
  const t = useSharedText();
  return useMemo(() => {
    const places = snapshot.places.map((place, seat) =>
      place.kind === "open" || place.name !== ""
        ? place
        : { ...place, name: t("watch.tv.player", { number: seat + 1 }) },
    );
    return { ...snapshot, places };
  }, [snapshot, t]);
}
