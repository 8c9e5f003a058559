import { useDndContext } from "@dnd-kit/core";
import { type ReactNode, useState } from "react";
import { CardFace } from "../../cards/CardFace.tsx";
import { useTable } from "../table-context.ts";
import { handStop } from "../travel/stops.ts";
import styles from "./CarriedCard.module.css";
import { type Carried, targetOf } from "./carrying.ts";

/** The card under the pointer. It is marked as where it came from, so that a flight starts here. */
export function CarriedCard({ carried }: { readonly carried: Carried }): ReactNode {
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
