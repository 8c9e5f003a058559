import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { makeObservable, useObservable } from "../state/observable.ts";
import { useTopDialog } from "./Dialog.tsx";

const slots = makeObservable<readonly HTMLElement[]>([]);

function register(slot: HTMLDivElement): () => void {
  slots.set([...slots.get(), slot]);
  return () => slots.set(slots.get().filter((each) => each !== slot));
}

/** The place in a screen's layout for its notices. Of several, the latest to appear has them. */
export function NoticeSlot({ className }: { readonly className?: string }): ReactNode {
  return <div ref={register} className={className} />;
}

interface Props {
  /** Stays in the screen's slot, for what is not worth showing over a dialog. */
  readonly behindDialogs?: boolean;
  readonly children: ReactNode;
}

/**
 * Draws a passing message where it covers nothing: at the foot of the open dialog, outside which
 * nothing can be tapped or is read out, or else in the screen's slot. With neither, it stays put.
 */
export function Notice({ behindDialogs, children }: Props): ReactNode {
  const dialog = useTopDialog();
  const slot = useObservable(slots).at(-1);
  const place = behindDialogs ? slot : (dialog ?? slot);
  return place ? createPortal(children, place) : children;
}

/** Whether a `Notice` would be moved to a dialog or a slot. */
export function useHasNoticePlace(): boolean {
  const dialog = useTopDialog();
  return useObservable(slots).length > 0 || dialog !== undefined;
}
