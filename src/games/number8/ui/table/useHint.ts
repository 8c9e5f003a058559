import { useState } from "react";
import type { Advice } from "../../bots/advice.ts";
import type { View } from "../../rules/view.ts";
import { stepOf } from "./own-turn.ts";
import { momentKey } from "./view-keys.ts";

export type Adviser = (view: View) => Promise<Advice>;

export type Hint =
  | { readonly kind: "thinking" }
  | { readonly kind: "failed" }
  /** `asks` rises with every press, so that a screen reader hears the same answer again. */
  | { readonly kind: "given"; readonly advice: Advice; readonly asks: number };

export interface HintControls {
  readonly hint?: Hint;
  /** Absent at a table that gives no hints. */
  readonly askHint?: () => void;
}

/** The adviser is asked only once, and its hint lasts until anything happens at the table. */
export function useHint(view: View, advise: Adviser | undefined): HintControls {
  const moment = momentKey(view);
  const [latest, setLatest] = useState<{ moment: string; hint: Hint }>();
  const hint = latest?.moment === moment ? latest.hint : undefined;
  if (!advise) return {};

  /** An answer that comes late must not replace a newer hint. */
  function settle(answer: Hint): void {
    setLatest((now) => (now?.moment === moment ? { moment, hint: answer } : now));
  }

  return {
    hint,
    askHint(): void {
      if (stepOf(view) === "wait" || hint?.kind === "thinking") return;
      if (hint?.kind === "given") {
        settle({ ...hint, asks: hint.asks + 1 });
        return;
      }
      setLatest({ moment, hint: { kind: "thinking" } });
      advise(view).then(
        (advice) => settle({ kind: "given", advice, asks: 1 }),
        () => settle({ kind: "failed" }),
      );
    },
  };
}
