import { makeWatched } from "../watched.ts";

const dialogs = makeWatched<readonly HTMLDialogElement[]>([]);

/** The modal dialog that was opened last, if any is open. */
export const topDialog = {
  get: (): HTMLDialogElement | undefined => dialogs.get().at(-1),
  subscribe: dialogs.subscribe,
};

/** Opens a modal dialog, and gives the way to close it. */
export function openDialog(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  dialogs.set([...dialogs.get(), dialog]);
  return () => {
    dialog.close();
    dialogs.set(dialogs.get().filter((each) => each !== dialog));
  };
}
