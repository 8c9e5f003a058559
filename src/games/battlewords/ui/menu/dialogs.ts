import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import type { DialogProps } from "./useDialogs.ts";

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
