import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NotFound } from "#web/frame/DeadEnd.tsx";
import { parseInvite } from "#web/room/invitation.ts";
import { Number8 } from "./Number8.tsx";
import { HostTable } from "./online/HostTable.tsx";
import { JoinTable } from "./online/JoinTable.tsx";
import { SeatScreen } from "./online/SeatScreen.tsx";

/** Number 8 on a server's site. The static site draws `Number8` alone. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Number8} />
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
