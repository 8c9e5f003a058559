import * as z from "zod/mini";
import { NAME_LIMIT, playerName } from "#engine/name.ts";
import type { Refusal } from "#engine/result.ts";
import { onRename, recallName, rememberName } from "#web/saved/player-name.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { makeWatched, useWatched } from "#web/watched.ts";

export const WAYS_TO_PLAY = ["host", "join", "ai"] as const;
export type WayToPlay = (typeof WAYS_TO_PLAY)[number];

export const lobbyChoices = defineSetting(
  "number-warmer:lobby",
  z.object({ way: z.enum(WAYS_TO_PLAY), tricky: z.boolean() }),
  { way: "host", tricky: false },
);

/** Two tabs share the cookie, and may be two players. */
const nameInThisTab = makeWatched<string | undefined>(undefined);
onRename(() => nameInThisTab.set(recallName()));

export function lobbyName(): string {
  return nameInThisTab.get() ?? recallName();
}

export function useLobbyName(): string {
  return useWatched({ get: lobbyName, subscribe: nameInThisTab.subscribe });
}

export function setLobbyName(name: string): void {
  rememberName(name);
  nameInThisTab.set(name);
}

/** What is wrong with the name, if anything. */
export function checkLobbyName(): Refusal | undefined {
  const { success } = playerName.safeParse(lobbyName());
  return success ? undefined : { code: "no-name", data: { most: NAME_LIMIT } };
}
