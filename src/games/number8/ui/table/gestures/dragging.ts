import {
  type Active,
  type DragMoveEvent,
  type Over,
  useDraggable,
  useDroppable,
} from "@dnd-kit/core";
import { type ComponentProps, useEffect, useRef } from "react";
import type { Card } from "../../../rules/cards.ts";
import { useTable } from "../table-context.ts";
import type { Destination, Gesture } from "./intent.ts";

/** What can be dragged, named by the gesture that a tap on it makes. */
export type Dragged = Extract<Gesture, { type: "card" | "pile" }>;

export type DropTarget = Destination | { readonly type: "hand" };

/** A drag that ends this near to where it began was a tap by an unsteady finger. */
const SLIPPED_TAP_PIXELS = 22;

export function isSlippedTap({ delta }: Pick<DragMoveEvent, "delta">): boolean {
  return Math.hypot(delta.x, delta.y) < SLIPPED_TAP_PIXELS;
}

export function draggedOf(active: Active | null): Dragged | undefined {
  return active?.data.current?.dragged;
}

export function targetOf(over: Pick<Over, "data"> | null): DropTarget | undefined {
  return over?.data.current?.target;
}

/** The gesture that a drop makes. Moving a card along the hand makes none, as it is not a move. */
export function readDrop(dragged: Dragged, target: DropTarget | undefined): Gesture | undefined {
  if (dragged.type === "pile") return target?.type === "hand" ? dragged : undefined;
  if (!target || target.type === "hand") return undefined;
  return { type: "drop", card: dragged.card, on: target };
}

type DragHandle = ComponentProps<"button"> & { readonly "data-lifted": boolean };

/** What a button needs in order to be either tapped or dragged. */
export function useDragHandle(dragged: Dragged, canDrag = true): DragHandle {
  const { act } = useTable();
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: dragged.type === "card" ? dragged.card.id : dragged.pile,
    data: { dragged },
    disabled: !canDrag,
  });
  const wasDragged = useRef(false);
  useEffect(() => {
    if (isDragging) wasDragged.current = true;
  }, [isDragging]);

  return {
    ...listeners,
    ref: setNodeRef,
    "data-lifted": isDragging,
    onPointerDownCapture(): void {
      wasDragged.current = false;
    },
    onClick({ detail }): void {
      // dnd-kit swallows the click after a drag for only 50 ms, which a busy phone can outlast.
      if (detail === 0 || !wasDragged.current) act(dragged);
    },
  };
}

export interface DropTargetState {
  readonly ref: (element: HTMLElement | null) => void;
  readonly isOver: boolean;
  readonly dragged?: Dragged;
  /** The card that might be played here: the one being dragged, or else the one picked. */
  readonly offered?: Card;
}

/** Makes an element somewhere to drop. It renders again when a drag enters or leaves a target. */
export function useDropTarget(target: DropTarget): DropTargetState {
  const { intent } = useTable();
  const { setNodeRef, isOver, active } = useDroppable({
    id: Object.values(target).join(" "),
    data: { target },
  });
  const dragged = draggedOf(active);
  const picked = intent.kind === "card" ? intent.card : undefined;
  const offered = dragged?.type === "card" ? dragged.card : picked;
  return { ref: setNodeRef, isOver, dragged, offered };
}
