import { useDraggable } from "@dnd-kit/core";
import { type ComponentProps, useEffect, useRef } from "react";
import { useTable } from "../table-context.ts";
import type { Carried } from "./carrying.ts";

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
