import { useState } from "react";
import type { Advice } from "../../bots/advice.ts";
import { countEvents } from "../../rules/round.ts";
import type { View } from "../../rules/view.ts";
import { stepOf } from "./own-turn.ts";

export type Adviser = (view: View) => Promise<Advice>;

export type Hint =
  | { readonly kind: "thinking" }
  | { readonly kind: "failed" }
  /** `asks` rises with every press, so that a screen reader hears the same answer again. */
  | { readonly kind: "given"; readonly advice: Advice; readonly asks: number };

export interface Hinting {
  readonly hint?: Hint;
  /** Absent at a table that gives no hints. */
  readonly askHint?: () => void;
}

/** A position is advised on once, and its hint lasts until anything happens at the table. */
export function useHint(view: View, advise: Adviser | undefined): Hinting {
  const position = `${view.seat} ${view.roundNumber} ${countEvents(view)}`;
  const [held, hold] = useState<{ position: string; hint: Hint }>();
  const hint = held?.position === position ? held.hint : undefined;
  if (!advise) return {};

  /** An answer that comes late must not replace the hint of a later position. */
  function settle(answer: Hint): void {
    hold((now) => (now?.position === position ? { position, hint: answer } : now));
  }

  return {
    hint,
    askHint(): void {
      if (stepOf(view) === "wait" || hint?.kind === "thinking") return;
      if (hint?.kind === "given") {
        settle({ ...hint, asks: hint.asks + 1 });
        return;
      }
      hold({ position, hint: { kind: "thinking" } });
      advise(view).then(
        (advice) => settle({ kind: "given", advice, asks: 1 }),
        () => settle({ kind: "failed" }),
      );
    },
  };
}
