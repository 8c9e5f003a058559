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
import { handStop } from "../flights/flights.ts";
import { useTable } from "../table-context.ts";
import styles from "./DragArea.module.css";
import { type Carried, carriedBy, isWobble, readDrop, targetOf } from "./dragging.ts";

const SENSING = { activationConstraint: { distance: 7 } };

/** Lets the cards inside it be dragged, and makes each drop a gesture like any other. */
export function Dragging({ children }: { readonly children: ReactNode }): ReactNode {
  const { act } = useTable();
  const sensors = useSensors(useSensor(PointerSensor, SENSING));
  const [drag, setDrag] = useState<{ carried?: Carried; wasPlayed?: boolean }>({});
  // The prompt already says what a drop did, so dnd-kit's own commentary is kept off the page.
  const [accessibility] = useState(() => ({
    container: document.createElement("div"),
    restoreFocus: false,
  }));

  function drop(event: DragEndEvent): void {
    const { carried } = drag;
    if (!carried) return;
    const gesture = isWobble(event) ? carried : readDrop(carried, targetOf(event.over));
    setDrag({ carried, wasPlayed: gesture !== undefined });
    if (gesture) act(gesture);
  }

  return (
    <DndContext
      sensors={sensors}
      accessibility={accessibility}
      autoScroll={false}
      collisionDetection={findTarget}
      onDragStart={({ active }) => setDrag({ carried: carriedBy(active) })}
      onDragEnd={drop}
    >
      {children}
      <DragOverlay
        dropAnimation={lettingGo(drag.carried, drag.wasPlayed)}
        style={{ willChange: "transform", pointerEvents: "none" }}
      >
        {drag.carried && <CarriedCard carried={drag.carried} />}
      </DragOverlay>
    </DndContext>
  );
}

/** A draw need only touch the hand. A card is played only where the pointer itself is. */
const findTarget: CollisionDetection = (drag) => {
  if (carriedBy(drag.active)?.type === "card") return pointerWithin(drag);
  const hands = drag.droppableContainers.filter((each) => targetOf(each)?.type === "hand");
  return rectIntersection({ ...drag, droppableContainers: hands });
};

/** A card that was played lingers for its flight to start from. Any other goes back. */
function lettingGo(carried: Carried | undefined, wasPlayed = false): DropAnimation | null {
  if (flightTime() === 0) return null;
  return {
    duration: 160,
    ...(wasPlayed && { keyframes: () => [{ opacity: 1 }, { opacity: 0 }] }),
    // By default what was dragged is hidden meanwhile, which would be the whole pile.
    ...(carried?.type === "pile" && { sideEffects: null }),
  };
}

/** The card under the pointer. It is marked as where it came from, so that a flight starts here. */
function CarriedCard({ carried }: { readonly carried: Carried }): ReactNode {
  const { view } = useTable();
  const target = targetOf(useDndContext().over);
  const [topDiscard] = useState(view.discards.at(-1));
  const fromPile = carried.type === "pile" && carried.pile === "discard" ? topDiscard : undefined;
  const card = carried.type === "card" ? carried.card : fromPile;
  if (view.seat === undefined) return null;
  return (
    <div data-stop={carried.type === "card" ? handStop(view.seat) : carried.pile}>
      <div
        className={styles.carried}
        data-card={card?.id}
        data-aiming={target !== undefined && target.type !== "hand"}
      >
        <CardFace card={card} />
      </div>
    </div>
  );
}
