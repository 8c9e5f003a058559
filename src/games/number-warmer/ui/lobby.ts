import { useEffect } from "react";
import { onRename, recallName, rememberName } from "#web/saved/player-name.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import { label } from "../label.ts";
import { lobbyChoices } from "./settings.ts";

/** The lobby's address from the site's root, because "/" would give it a trailing slash. */
export const LOBBY = `~/${label.id}`;

/** Each tab keeps its own name, because two tabs share the cookie but may be two players. */
const nameInThisTab = makeObservable<string | undefined>(undefined);
onRename(() => nameInThisTab.set(recallName()));

export function lobbyName(): string {
  return nameInThisTab.get() ?? recallName();
}

/** Keeps the name that a field shows, so that another tab cannot change what this one sends. */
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

/** The same for a game against an AI, which needs no name. */
export function playerAgainstAi(): { name?: string; tricky: boolean } {
  return { ...lobbyPlayer(), name: lobbyName() || undefined };
}
