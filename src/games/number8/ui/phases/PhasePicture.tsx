import type { ReactNode } from "react";
import { COLOURS, HIGHEST } from "../../rules/cards.ts";
import type { Need, Phase } from "../../rules/phases.ts";
import { type Tile, Tiles } from "../cards/Tiles.tsx";
import styles from "./PhasePicture.module.css";

const COPIES_OF_A_NUMBER = 8;

/** Cards that would make a phase. It is only a picture: the words beside it say the same. */
export function PhasePicture({ phase }: { readonly phase: Phase }): ReactNode {
  return (
    <span className={styles.picture}>
      {phase.map((need, group) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
        <Tiles key={group} tiles={exampleOf(need, group)} />
      ))}
    </span>
  );
}

/** Each group of a phase gets different cards. A run past 12 ends in an empty slot. */
function exampleOf({ kind, size }: Need, group: number): Tile[] {
  return Array.from({ length: size }, (_, i) => {
    const id = `example-${i}`;
    if (kind === "set" && i >= COPIES_OF_A_NUMBER) return { card: { id, kind: "wild" } };
    const number = {
      set: 1 + ((7 + group * 7) % HIGHEST),
      run: Math.max(1, Math.min(2 + group, HIGHEST + 1 - size)) + i,
      colour: 1 + ((group + i * 5) % HIGHEST),
    }[kind];
    const colour = COLOURS[(group + (kind === "colour" ? 1 : i)) % COLOURS.length] ?? COLOURS[0];
    return number > HIGHEST ? {} : { card: { id, kind: "number", colour, number } };
  });
}
