// What the parts of a table use in order to be dragged, or dropped on.

import {
  type ComponentProps,
  createContext,
  type RefCallback,
  use,
  useEffect,
  useEffectEvent,
  useSyncExternalStore,
} from "react";
import type { Card } from "../../../rules/cards.ts";
import { useTable, useTurn } from "../table-context.ts";
import { type Drag, type Dragged, DragTracker, type DropTarget } from "./drag-tracker.ts";

export const DragContext = createContext(new DragTracker());

/** Reads a drag that is under way. The caller renders again only when the answer changes. */
function useDragging<Answer>(read: (drag: Drag | undefined) => Answer): Answer {
  const { drag } = use(DragContext);
  return useSyncExternalStore(drag.subscribe, () => read(drag.get()?.end ? undefined : drag.get()));
}

/** Calls `follow` at every move of a drag, and at its end. */
export function useDragListener(follow: (drag: Drag) => void): void {
  const { drag } = use(DragContext);
  const onChange = useEffectEvent(() => {
    const latest = drag.get();
    if (latest) follow(latest);
  });
  useEffect(() => drag.subscribe(() => onChange()), [drag]);
}

type DragHandle = ComponentProps<"button"> & { readonly "data-lifted": boolean };

/** What a button needs in order to be either tapped or dragged. */
export function useDragHandle(dragged: Dragged, canDrag = true): DragHandle {
  const { act } = useTable();
  const tracker = use(DragContext);
  return {
    "data-lifted": useDragging(
      (drag) => drag !== undefined && idOf(drag.dragged) === idOf(dragged),
    ),
    onPointerDown(event): void {
      if (!event.isPrimary || event.button !== 0) return;
      tracker.press(event.currentTarget, event, canDrag ? dragged : undefined);
    },
    onClick({ detail }): void {
      // A click that a key made has no `detail`, and no press of its own.
      if (detail === 0 || !tracker.wasDragged) act(dragged);
    },
  };
}

export function idOf(dragged: Dragged): string {
  return dragged.type === "card" ? dragged.card.id : dragged.pile;
}

export interface DropTargetState {
  readonly ref: RefCallback<HTMLElement>;
  readonly isOver: boolean;
  readonly dragged?: Dragged;
}

/** Makes an element somewhere to drop. It renders again as a drag begins, ends, enters or leaves. */
export function useDropTarget(target: DropTarget): DropTargetState {
  const { targets } = use(DragContext);
  const name = (each: DropTarget): string => Object.values(each).join();
  return {
    isOver: useDragging((drag) => drag?.over !== undefined && name(drag.over) === name(target)),
    dragged: useDragging((drag) => drag?.dragged),
    ref(element): () => void {
      if (element) targets.set(element, target);
      return () => void (element && targets.delete(element));
    },
  };
}

/** The card that might be played: the one being dragged, or else the one picked. */
export function useOfferedCard(): Card | undefined {
  const { intent } = useTurn();
  const dragged = useDragging((drag) => drag?.dragged);
  if (dragged?.type === "card") return dragged.card;
  return intent.kind === "card" ? intent.card : undefined;
}
