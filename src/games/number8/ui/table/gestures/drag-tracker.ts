import { makeObservable } from "#web/state/observable.ts";
import type { Destination, Gesture } from "./intent.ts";

/** What can be dragged, named by the gesture that a tap on it makes. */
export type Dragged = Extract<Gesture, { type: "card" | "pile" }>;

export type DropTarget = Destination | { readonly type: "hand" };

export interface Drag {
  readonly dragged: Dragged;
  readonly source: Element;
  /** Where the dragged card is now. */
  readonly box: DOMRect;
  readonly over?: DropTarget;
  /** It is still so near to where it began that it may be a tap by an unsteady finger. */
  readonly isSlip: boolean;
  /** A drag that has ended stays until its card has settled. */
  readonly end?: "dropped" | "cancelled";
}

type Press = Pick<PointerEvent, "pointerId" | "clientX" | "clientY">;

const DRAG_BEGINS_PIXELS = 7;
const SLIPPED_TAP_PIXELS = 22;

/** Follows one pointer at a time, from a press on a card to its drop on one of the targets. */
export class DragTracker {
  readonly drag = makeObservable<Drag | undefined>(undefined);
  readonly targets = new Map<Element, DropTarget>();
  /** Whether the latest press became a drag, so that the click which follows it is not a tap. */
  wasDragged = false;
  #press?: AbortController;

  /** Starts following a pointer. With nothing `dragged`, the press can only be a tap. */
  press(source: Element, { pointerId, clientX, clientY }: Press, dragged?: Dragged): void {
    this.cancel();
    this.wasDragged = false;
    if (!dragged) return;
    let origin: DOMRect | undefined;

    const move = (event: PointerEvent): void => {
      const [across, down] = [event.clientX - clientX, event.clientY - clientY];
      const distance = Math.hypot(across, down);
      if (event.pointerId !== pointerId || (!origin && distance <= DRAG_BEGINS_PIXELS)) return;
      origin ??= source.getBoundingClientRect();
      this.wasDragged = true;
      const box = new DOMRect(origin.x + across, origin.y + down, origin.width, origin.height);
      const over = this.#targetOf(dragged, box, event);
      this.drag.set({ dragged, source, box, over, isSlip: distance < SLIPPED_TAP_PIXELS });
    };
    const release = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      this.#end(event.type === "pointerup" ? "dropped" : "cancelled");
    };

    this.#press = new AbortController();
    const { signal } = this.#press;
    document.addEventListener("pointermove", move, { signal });
    document.addEventListener("pointerup", release, { signal });
    document.addEventListener("pointercancel", release, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel(), {
      signal,
    });
    document.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    document.addEventListener("visibilitychange", this.cancel, { signal });
    addEventListener("resize", this.cancel, { signal });
  }

  readonly cancel = (): void => this.#end("cancelled");

  #end(end: Drag["end"]): void {
    this.#press?.abort();
    const drag = this.drag.get();
    if (drag && !drag.end) this.drag.set({ ...drag, end });
  }

  /** A card from a pile need only overlap the hand. A card from the hand lands where the pointer is. */
  #targetOf(dragged: Dragged, card: DOMRect, { clientX, clientY }: Press): DropTarget | undefined {
    const reach = dragged.type === "pile" ? card : new DOMRect(clientX, clientY, 0, 0);
    const reached = [...this.targets].findLast(
      ([element, { type }]) =>
        (dragged.type === "card" || type === "hand") &&
        overlaps(reach, element.getBoundingClientRect()),
    );
    return reached?.[1];
  }
}

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** The gesture that a drag has made. Moving a card along the hand makes none, as it is not a move. */
export function readDrop({ dragged, over, isSlip, end }: Drag): Gesture | undefined {
  if (end !== "dropped") return undefined;
  if (isSlip) return dragged;
  if (dragged.type === "pile") return over?.type === "hand" ? dragged : undefined;
  if (!over || over.type === "hand") return undefined;
  return { type: "drop", card: dragged.card, on: over };
}
