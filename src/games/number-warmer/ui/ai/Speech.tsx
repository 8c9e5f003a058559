import type { ReactNode } from "react";
import type { Opponent } from "../../opponents.ts";
import { Robot } from "./Robot.tsx";
import styles from "./Speech.module.css";

interface Props {
  readonly speaker: Opponent;
  readonly manner?: "thinking" | "standing-in";
  readonly children: ReactNode;
}

/** A robot's face beside its words. */
export function Speech({ speaker, manner, children }: Props): ReactNode {
  return (
    <div data-manner={manner} className={styles.speech}>
      <Robot opponent={speaker} />
      <p>{children}</p>
    </div>
  );
}
