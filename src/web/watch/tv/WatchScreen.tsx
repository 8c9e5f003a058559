import type { ComponentType, ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { CodeBox } from "../../code/CodeBox.tsx";
import { DeadEnd } from "../../frame/DeadEnd.tsx";
import { useRootClass } from "../../frame/useRootClass.ts";
import { Connecting } from "../../room/screens/NoRoom.tsx";
import type { RoomTheme } from "../../room/screens/theme.ts";
import styles from "./TvFrame.module.css";
import { TvFrame, type TvProps } from "./TvFrame.tsx";
import { useText } from "./text/text.ts";
import { useWatchedRoom } from "./useWatchedRoom.ts";

export interface WatchProps<View> {
  readonly theme: RoomTheme;
  readonly Tv: ComponentType<TvProps<View>>;
  /** What follows `/watch/`: a code, or a room and its link's token. */
  readonly address: string;
}

/** What a watch link or code shows: the game's TV, or why not. */
export function WatchScreen<View>({ theme, Tv, address }: WatchProps<View>): ReactNode {
  const room = useWatchedRoom<View>(theme.game, address);
  if (room.status === "opening") return <Connecting theme={theme} />;
  if (room.status === "refused") return <NotShown refusal={room.refusal} />;
  return <TvFrame Tv={Tv} room={room.id} snapshot={room.snapshot} online={room.online} />;
}

function NotShown({ refusal }: { readonly refusal: Refusal }): ReactNode {
  const t = useText();
  useRootClass(styles.enlarged);
  const wasEnded = refusal.code === "watch-ended" || refusal.code === "code-withdrawn";
  return (
    <DeadEnd
      title={t(wasEnded ? "over" : "closed")}
      body={t.refusal(wasEnded ? { code: "watch-ended" } : refusal)}
    >
      <CodeBox />
    </DeadEnd>
  );
}
