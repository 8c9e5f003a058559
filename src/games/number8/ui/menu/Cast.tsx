import type { ReactNode } from "react";
import { type Character, figureArt } from "../../theme/art.ts";
import styles from "./Cast.module.css";

/** From left to right. A narrow screen shows only those in the middle. */
export const WELCOMERS: readonly Character[] = [
  "wiggum",
  "marge",
  "lisa",
  "barney",
  "homer",
  "bart",
  "krusty",
];

/** The townsfolk, dancing in the street. */
export function Cast(): ReactNode {
  return (
    <div className={styles.cast}>
      {WELCOMERS.map((character) => (
        <img key={character} src={figureArt(character)} alt="" width={300} height={370} />
      ))}
    </div>
  );
}
