import { type ReactNode, use, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useObservable } from "#web/state/observable.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { flightTime } from "../../settings.ts";
import { handAnchor } from "../flights/flights.ts";
import { useTable } from "../table-context.ts";
import styles from "./DragArea.module.css";
import { type Drag, DragTracker, readDrop } from "./drag-tracker.ts";
import { DragContext, idOf, useDragListener } from "./dragging.ts";

const SETTLING = { duration: 160, easing: "ease", fill: "forwards" } as const;

/** Lets the cards inside it be dragged, and makes each drop a gesture like any other. */
export function DragArea({ children }: { readonly children: ReactNode }): ReactNode {
  const [tracker] = useState(() => new DragTracker());
  useEffect(() => tracker.cancel, [tracker]);
  return (
    <DragContext value={tracker}>
      {children}
      <Dragging />
    </DragContext>
  );
}

function Dragging(): ReactNode {
  const { act } = useTable();
  const drag = useObservable(use(DragContext).drag);
  useDragListener((latest) => {
    const gesture = readDrop(latest);
    if (gesture) act(gesture);
  });
  return drag && <DraggedCard key={idOf(drag.dragged)} drag={drag} />;
}

/** The card under the pointer. It has the anchor of where it came from, so its flight starts here. */
function DraggedCard({ drag }: { readonly drag: Drag }): ReactNode {
  const { view } = useTable();
  const { dragged, box, over } = drag;
  const element = useRef<HTMLDivElement>(null);
  const tracker = use(DragContext);
  const [topDiscard] = useState(view.discards.at(-1));
  const fromPile = dragged.type === "pile" && dragged.pile === "discard" ? topDiscard : undefined;
  const card = dragged.type === "card" ? dragged.card : fromPile;

  useLayoutEffect(() => {
    if (!drag.end) return undefined;
    function settled(): void {
      // The next drag may have begun in this very frame.
      if (tracker.drag.get() === drag) tracker.drag.set(undefined);
    }
    const animation = flightTime() > 0 && element.current?.animate(settlingOf(drag), SETTLING);
    if (!animation) return settled();
    animation.onfinish = settled;
    return () => animation.cancel();
  }, [drag, tracker]);

  if (view.seat === undefined) return null;
  return (
    <div
      ref={element}
      className={styles.overlay}
      style={{ width: box.width, height: box.height, transform: placeAt(box) }}
      data-anchor={dragged.type === "card" ? handAnchor(view.seat) : dragged.pile}
    >
      <div
        className={styles.dragged}
        data-card={card?.id}
        data-aiming={over !== undefined && over.type !== "hand"}
      >
        <CardFace card={card} />
      </div>
    </div>
  );
}

/** A played card fades where it was dropped, so that its flight starts there. Any other goes back. */
function settlingOf(drag: Drag): PropertyIndexedKeyframes {
  if (readDrop(drag) || !drag.source.isConnected) return { opacity: 0 };
  return { transform: placeAt(drag.source.getBoundingClientRect()) };
}

function placeAt({ x, y }: DOMRect): string {
  return `translate(${x}px, ${y}px)`;
}
