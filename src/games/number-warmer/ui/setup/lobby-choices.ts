import { useEffect } from "react";
import * as z from "zod/mini";
import { makeObservable, useObservable } from "#web/observable.ts";
import { onRename, recallName, rememberName } from "#web/saved/player-name.ts";
import { defineSetting } from "#web/saved/setting.ts";

export const WAYS_TO_PLAY = ["host", "join", "ai"] as const;
export type WayToPlay = (typeof WAYS_TO_PLAY)[number];

export const lobbyChoices = defineSetting(
  "number-warmer:lobby",
  z.object({ way: z.enum(WAYS_TO_PLAY), tricky: z.boolean() }),
  { way: "host", tricky: false },
);

/** Two tabs share the cookie, and may be two players. */
const nameInThisTab = makeObservable<string | undefined>(undefined);
onRename(() => nameInThisTab.set(recallName()));

export function lobbyName(): string {
  return nameInThisTab.get() ?? recallName();
}

/** For a name field. It fixes this tab's name, since what the field shows is what must be sent. */
export function useLobbyName(): string {
  useEffect(() => setLobbyName(lobbyName()), []);
  return useObservable({ get: lobbyName, subscribe: nameInThisTab.subscribe });
}

export function setLobbyName(name: string): void {
  rememberName(name);
  nameInThisTab.set(name);
}

/** What every request for a seat takes from the lobby. */
export function lobbyPlayer(): { name: string; tricky: boolean } {
  return { name: lobbyName(), tricky: lobbyChoices.get().tricky };
}
