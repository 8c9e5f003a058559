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
export type Carried = Extract<Gesture, { type: "card" | "pile" }>;

export type Target = Destination | { readonly type: "hand" };

/** A drag that ends this near to where it began was a tap by an unsteady finger. */
const WOBBLE_PIXELS = 22;

export function isWobble({ delta }: Pick<DragMoveEvent, "delta">): boolean {
  return Math.hypot(delta.x, delta.y) < WOBBLE_PIXELS;
}

export function carriedBy(active: Active | null): Carried | undefined {
  return active?.data.current?.carried;
}

export function targetOf(over: Pick<Over, "data"> | null): Target | undefined {
  return over?.data.current?.target;
}

/** What letting go means. Moving a card along the hand is no gesture: the game does not care. */
export function readDrop(carried: Carried, target: Target | undefined): Gesture | undefined {
  if (carried.type === "pile") return target?.type === "hand" ? carried : undefined;
  if (!target || target.type === "hand") return undefined;
  return { type: "drop", card: carried.card, on: target };
}

type Handle = ComponentProps<"button"> & { readonly "data-lifted": boolean };

/** What a button needs in order to be either tapped or dragged. */
export function useHandle(carried: Carried, canDrag = true): Handle {
  const { act } = useTable();
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: carried.type === "card" ? carried.card.id : carried.pile,
    data: { carried },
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
      if (detail === 0 || !wasDragged.current) act(carried);
    },
  };
}

export interface Targeted {
  readonly ref: (element: HTMLElement | null) => void;
  readonly isOver: boolean;
  readonly carried?: Carried;
  /** The card that is looking for a place: the one being dragged, or else the one picked. */
  readonly offered?: Card;
}

/** Makes an element somewhere to drop. It is drawn again as a drag passes over, not as it moves. */
export function useTarget(target: Target): Targeted {
  const { intent } = useTable();
  const { setNodeRef, isOver, active } = useDroppable({
    id: Object.values(target).join(" "),
    data: { target },
  });
  const carried = carriedBy(active);
  const picked = intent.kind === "card" ? intent.card : undefined;
  const offered = carried?.type === "card" ? carried.card : picked;
  return { ref: setNodeRef, isOver, carried, offered };
}
