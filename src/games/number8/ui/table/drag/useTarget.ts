import { useDroppable } from "@dnd-kit/core";
import type { Card } from "../../../rules/cards.ts";
import { useTable } from "../table-context.ts";
import { type Carried, carriedBy, type Target } from "./carrying.ts";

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
