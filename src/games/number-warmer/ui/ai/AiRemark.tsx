import type { ReactNode } from "react";
import type { Remark } from "#engine/bot.ts";
import type { SparkyRemark } from "../../bots/sparky.ts";
import { useText } from "../text.ts";
import styles from "./Ai.module.css";
import { Robot } from "./Robot.tsx";

/** The reasoning behind the AI's latest guess. */
export function AiRemark({ remark }: { readonly remark: Remark }): ReactNode {
  const t = useText();
  return (
    <p className={styles.remark}>
      <Robot />
      {t(`remark.${remark.code as SparkyRemark}`, remark.data)}
    </p>
  );
}
