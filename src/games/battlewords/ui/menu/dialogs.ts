import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import type { View } from "../../rules/view.ts";

export interface DialogProps {
  readonly view: View;
  readonly onClose: () => void;
}

/** The dialogs that the menu leads to, in its order. */
export const IN_MENU = {
  seed: lazyDialog<DialogProps>(async () => (await import("../seed/SeedDialog.tsx")).SeedDialog),
  ownLists: lazyDialog<DialogProps>(
    async () => (await import("../own-lists/OwnLists.tsx")).OwnLists,
  ),
  myWords: lazyDialog<DialogProps>(async () => (await import("../my-words/MyWords.tsx")).MyWords),
  challenges: lazyDialog<DialogProps>(
    async () => (await import("../challenge/Challenges.tsx")).Challenges,
  ),
  record: lazyDialog<DialogProps>(
    async () => (await import("../record/RecordDialog.tsx")).RecordDialog,
  ),
  rules: lazyDialog<DialogProps>(
    async () => (await import("../rule-choices/RulesDialog.tsx")).RulesDialog,
  ),
  help: lazyDialog<DialogProps>(async () => (await import("../dialogs/HelpDialog.tsx")).HelpDialog),
};

export type DialogName = keyof typeof IN_MENU | "menu" | "settings";
