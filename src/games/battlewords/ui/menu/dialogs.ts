import { type ComponentType, lazy } from "react";
import type { View } from "../../rules/view.ts";
import { NotDownloaded } from "./NotDownloaded.tsx";

export interface DialogProps {
  readonly view: View;
  readonly onClose: () => void;
}

type MenuDialog = ComponentType<DialogProps>;

/** The dialogs that the menu leads to, in its order. */
export const DIALOGS = {
  seed: download(async () => (await import("../seed/SeedDialog.tsx")).SeedDialog),
  ownLists: download(async () => (await import("../own-lists/OwnLists.tsx")).OwnLists),
  myWords: download(async () => (await import("../my-words/MyWords.tsx")).MyWords),
  record: download(async () => (await import("../record/RecordDialog.tsx")).RecordDialog),
  settings: download(async () => (await import("../settings/SettingsDialog.tsx")).SettingsDialog),
  help: download(async () => (await import("../dialogs/HelpDialog.tsx")).HelpDialog),
};

export type DialogName = keyof typeof DIALOGS;

/** A dialog that cannot be downloaded says so, and the game behind it plays on. */
export function download(load: () => Promise<MenuDialog>): MenuDialog {
  return lazy(async () => ({ default: await load().catch(() => NotDownloaded) }));
}
