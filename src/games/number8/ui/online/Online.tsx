import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "#web/frame/NotFound.tsx";
import { parseInvite } from "#web/room/invite-link.ts";
import { HostTable } from "./HostTable.tsx";
import { JoinTable } from "./JoinTable.tsx";
import { SeatScreen } from "./SeatScreen.tsx";

export function Online(): ReactNode {
  return (
    <Switch>
      <Route path="/online" component={HostTable} />
      <Route path="/join/*?">
        {({ "*": rest = "" }) => <JoinTable key={rest} link={parseInvite(rest)} />}
      </Route>
      <Route path="/:room/:seat">
        {({ room, seat }) => <SeatScreen key={`${room}/${seat}`} room={room} seat={Number(seat)} />}
      </Route>
      <NotFound />
    </Switch>
  );
}
