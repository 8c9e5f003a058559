import {
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  type DropAnimation,
  PointerSensor,
  pointerWithin,
  rectIntersection,
  useDndContext,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { type ReactNode, useState } from "react";
import { CardFace } from "../../cards/CardFace.tsx";
import { flightTime } from "../../settings.ts";
import { handAnchor } from "../flights/flights.ts";
import { useTable } from "../table-context.ts";
import styles from "./DragArea.module.css";
import { type Dragged, draggedOf, isSlippedTap, readDrop, targetOf } from "./dragging.ts";

const SENSOR_OPTIONS = { activationConstraint: { distance: 7 } };

/** Lets the cards inside it be dragged, and makes each drop a gesture like any other. */
export function DragArea({ children }: { readonly children: ReactNode }): ReactNode {
  const { act } = useTable();
  const sensors = useSensors(useSensor(PointerSensor, SENSOR_OPTIONS));
  const [drag, setDrag] = useState<{ dragged?: Dragged; wasPlayed?: boolean }>({});
  // The prompt already says what a drop did, so dnd-kit's own announcements are kept off the page.
  const [accessibility] = useState(() => ({
    container: document.createElement("div"),
    restoreFocus: false,
  }));

  function drop(event: DragEndEvent): void {
    const { dragged } = drag;
    if (!dragged) return;
    const gesture = isSlippedTap(event) ? dragged : readDrop(dragged, targetOf(event.over));
    setDrag({ dragged, wasPlayed: gesture !== undefined });
    if (gesture) act(gesture);
  }

  return (
    <DndContext
      sensors={sensors}
      accessibility={accessibility}
      autoScroll={false}
      collisionDetection={findTarget}
      onDragStart={({ active }) => setDrag({ dragged: draggedOf(active) })}
      onDragEnd={drop}
    >
      {children}
      <DragOverlay
        dropAnimation={dropAnimation(drag.dragged, drag.wasPlayed)}
        style={{ willChange: "transform", pointerEvents: "none" }}
      >
        {drag.dragged && <DraggedCard dragged={drag.dragged} />}
      </DragOverlay>
    </DndContext>
  );
}

/** A card from a pile need only overlap the hand. A card from the hand lands where the pointer is. */
const findTarget: CollisionDetection = (drag) => {
  if (draggedOf(drag.active)?.type === "card") return pointerWithin(drag);
  const hands = drag.droppableContainers.filter((each) => targetOf(each)?.type === "hand");
  return rectIntersection({ ...drag, droppableContainers: hands });
};

/** A played card fades where it was dropped, so that its flight starts there. Any other goes back. */
function dropAnimation(dragged: Dragged | undefined, wasPlayed = false): DropAnimation | null {
  if (flightTime() === 0) return null;
  return {
    duration: 160,
    ...(wasPlayed && { keyframes: () => [{ opacity: 1 }, { opacity: 0 }] }),
    // By default what was dragged is hidden meanwhile, which would be the whole pile.
    ...(dragged?.type === "pile" && { sideEffects: null }),
  };
}

/** The card under the pointer. It has the anchor of where it came from, so its flight starts here. */
function DraggedCard({ dragged }: { readonly dragged: Dragged }): ReactNode {
  const { view } = useTable();
  const target = targetOf(useDndContext().over);
  const [topDiscard] = useState(view.discards.at(-1));
  const fromPile = dragged.type === "pile" && dragged.pile === "discard" ? topDiscard : undefined;
  const card = dragged.type === "card" ? dragged.card : fromPile;
  if (view.seat === undefined) return null;
  return (
    <div data-anchor={dragged.type === "card" ? handAnchor(view.seat) : dragged.pile}>
      <div
        className={styles.dragged}
        data-card={card?.id}
        data-aiming={target !== undefined && target.type !== "hand"}
      >
        <CardFace card={card} />
      </div>
    </div>
  );
}
