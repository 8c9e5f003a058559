// The little that every page knows of the copy.

import type { CopyChoice } from "#engine/api/copy.ts";
import { player } from "../player/player.ts";
import { callApi } from "../room/api.ts";
import { questionNote, recallChoice } from "../saved/copy-notes.ts";
import { makeObservable } from "../state/observable.ts";

/** `elsewhere` means that the player keeps a copy, but that someone said no on this device. */
type DeviceChoice = CopyChoice | "elsewhere";

/** Undefined if, as far as this page knows, there is no player. */
export const copyChoice = makeObservable(onThisDevice(recallChoice()));

/** A link or a file can make this device a player whose yes was never given for what is here. */
function onThisDevice(choice: CopyChoice | undefined): DeviceChoice | undefined {
  return choice === "on" && questionNote.get() === "declined" ? "elsewhere" : choice;
}

/** Whether the server may know this browser, which a solo page can tell without asking it. */
export function mayHavePlayer(): boolean {
  return copyChoice.get() !== undefined || player.get() !== undefined;
}

/** An overview may be older than a yes, so it never turns the copy off: the keeper checks that. */
export function followPlayer(): void {
  const overview = player.get();
  if (!overview || copyChoice.get() === "on") return;
  // A no that was given before there was a player, or offline, reaches the other devices now.
  const isUntold = !overview.copy && questionNote.get() === "declined";
  if (isUntold && copyChoice.get() !== "off") void callApi("copy", "decline", {});
  copyChoice.set(onThisDevice(overview.copy) ?? (isUntold ? "off" : "unasked"));
}
