import type { ComponentProps, ComponentType, ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "../../frame/DeadEnd.tsx";
import { parseInvite } from "../invite.ts";
import { JoinScreen } from "./JoinScreen.tsx";
import { type RoomProps, SeatScreen } from "./SeatScreen.tsx";

interface Props<View, Move> extends Omit<ComponentProps<typeof JoinScreen>, "link"> {
  readonly Room: ComponentType<RoomProps<View, Move>>;
}

/** The addresses of a game's invite links and seats. It goes last in the game's `Switch`. */
export function RoomRoutes<View, Move>({ Room, ...props }: Props<View, Move>): ReactNode {
  return (
    <Switch>
      <Route path="/join/*?">
        {({ "*": rest = "" }) => <JoinScreen key={rest} link={parseInvite(rest)} {...props} />}
      </Route>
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
