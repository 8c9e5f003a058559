import type { ComponentType, ReactNode } from "react";
import { Connecting, NoRoom } from "../../room/screens/NoRoom.tsx";
import type { RoomTheme } from "../../room/screens/theme.ts";
import { TvFrame, type TvProps } from "./TvFrame.tsx";
import { useWatchedRoom } from "./useWatchedRoom.ts";

export interface WatchProps<View> {
  readonly theme: RoomTheme;
  readonly Tv: ComponentType<TvProps<View>>;
  /** What follows `/watch/`: a code, or a room and its link's token. */
  readonly address: string;
}

/** What a watch link or code shows: the game's TV, or why not. */
export function WatchScreen<View>({ theme, Tv, address }: WatchProps<View>): ReactNode {
  const t = theme.useText();
  const room = useWatchedRoom<View>(theme.game, address);
  if (room.status === "refused") {
    return <NoRoom theme={theme} title="" reason={t.refusal(room.refusal)} />;
  }
  if (room.status === "opening") return <Connecting theme={theme} />;
  return <TvFrame Tv={Tv} room={room.id} snapshot={room.snapshot} online={room.online} />;
}
