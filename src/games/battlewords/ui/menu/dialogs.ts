import type { View } from "../../rules/view.ts";
import { download } from "./download.ts";

export interface DialogProps {
  readonly view: View;
  readonly onClose: () => void;
}

/** The dialogs that the menu leads to, in its order. */
export const IN_MENU = {
  seed: download<DialogProps>(async () => (await import("../seed/SeedDialog.tsx")).SeedDialog),
  ownLists: download<DialogProps>(async () => (await import("../own-lists/OwnLists.tsx")).OwnLists),
  myWords: download<DialogProps>(async () => (await import("../my-words/MyWords.tsx")).MyWords),
  challenges: download<DialogProps>(
    async () => (await import("../challenge/Challenges.tsx")).Challenges,
  ),
  record: download<DialogProps>(
    async () => (await import("../record/RecordDialog.tsx")).RecordDialog,
  ),
  rules: download<DialogProps>(
    async () => (await import("../rule-choices/RulesDialog.tsx")).RulesDialog,
  ),
  help: download<DialogProps>(async () => (await import("../dialogs/HelpDialog.tsx")).HelpDialog),
};

export type DialogName = keyof typeof IN_MENU | "menu" | "settings";
