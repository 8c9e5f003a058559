import type { ComponentProps, ComponentType, ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "../../frame/DeadEnd.tsx";
import { defineLazyWithText, type Lazy, useLazy } from "../../frame/lazy.tsx";
import type { TvProps } from "../../watch/tv/TvFrame.tsx";
import { loadText } from "../../watch/tv/text/text.ts";
import type { WatchProps } from "../../watch/tv/WatchScreen.tsx";
import { parseInvitation } from "../invite.ts";
import { JoinScreen } from "./JoinScreen.tsx";
import { type RoomProps, SeatScreen } from "./SeatScreen.tsx";

interface Props<View, Move> extends Omit<ComponentProps<typeof JoinScreen>, "invitation"> {
  readonly Room: ComponentType<RoomProps<View, Move>>;
  /** What watchers see, if the game's policy allows any. */
  readonly tv?: Lazy<ComponentType<TvProps<View>>>;
}

/** The addresses of a game's invite links, watch links and seats. It goes last in the game's `Switch`. */
export function RoomRoutes<View, Move>({ Room, tv, ...props }: Props<View, Move>): ReactNode {
  return (
    <Switch>
      <Route path="/join/*?">
        {({ "*": rest = "" }) => (
          <JoinScreen key={rest} invitation={parseInvitation(rest)} {...props} />
        )}
      </Route>
      {tv && (
        <Route path="/watch/*?">
          {({ "*": rest = "" }) => <Watch key={rest} theme={props.theme} tv={tv} address={rest} />}
        </Route>
      )}
      <Route path="/:room/:seat">
        {({ room, seat }) => (
          <SeatScreen
            key={`${room}/${seat}`}
            theme={props.theme}
            room={room}
            seat={Number(seat)}
            Room={Room}
          />
        )}
      </Route>
      <NotFound />
    </Switch>
  );
}

const watchScreen = defineLazyWithText(() => import("../../watch/tv/WatchScreen.tsx"), loadText);

/** Downloads the shared frame and the game's TV side by side. */
function Watch<View>({
  tv,
  ...props
}: Omit<WatchProps<View>, "Tv"> & Required<Pick<Props<View, never>, "tv">>): ReactNode {
  const [frame, game] = [useLazy(watchScreen), useLazy(tv)];
  if (frame?.status === "rejected") throw frame.reason;
  if (game?.status === "rejected") throw game.reason;
  if (!frame || !game) return <props.theme.Loading />;
  const { WatchScreen } = frame.value;
  return <WatchScreen {...props} Tv={game.value} />;
}
