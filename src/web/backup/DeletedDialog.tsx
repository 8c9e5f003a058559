import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { makeObservable, useObservable } from "../state/observable.ts";
import type Words from "../text/en.json";
import { useSharedText } from "../text/text.ts";

/** A deletion that has been done. */
export interface Deleted {
  /** Why the server may still keep something. */
  readonly left?: keyof typeof Words.deleted.left;
}

/** Says what was deleted. The page can save nothing more, so the only way on is to reload. */
export function DeletedDialog({ left }: Deleted): ReactNode {
  const t = useSharedText();
  return (
    <Dialog
      title={t(left ? "deleted.doneHere" : "deleted.done")}
      actions={
        <Button primary onClick={() => location.reload()}>
          {t("deleted.afresh")}
        </Button>
      }
    >
      {left && <p>{t(`deleted.left.${left}`)}</p>}
    </Dialog>
  );
}

const handedOver = makeObservable<Deleted | undefined>(undefined);

/**
 * Deleting at a table takes the seat away, and Settings with it. This gives a function to call
 * with a deletion, which the page's frame then reports once the caller has gone.
 */
export function useHandOver(): (deleted: Deleted) => void {
  const state = useRef<{ isGone: boolean; deleted?: Deleted }>({ isGone: false }).current;
  useEffect(() => {
    state.isGone = false;
    return () => {
      state.isGone = true;
      if (state.deleted) handedOver.set(state.deleted);
    };
  }, [state]);
  return (deleted) => {
    state.deleted = deleted;
    if (state.isGone) handedOver.set(deleted);
  };
}

export function HandedOverDeletion(): ReactNode {
  const deleted = useObservable(handedOver);
  return deleted && <DeletedDialog {...deleted} />;
}
