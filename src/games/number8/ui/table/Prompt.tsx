import type { ReactNode } from "react";
import { makePhase } from "../../rules/lay-down.ts";
import { termsOf } from "../../rules/twists.ts";
import { useText, type Words } from "../text.ts";
import { LogButton } from "./log/LogButton.tsx";
import { latestNews } from "./news.ts";
import styles from "./Prompt.module.css";
import { canLayDown, openSpots, stepOf } from "./prospects.ts";
import { type AtTable, useTable } from "./table-context.ts";

/** Says what to do next or why not, and what has just happened. Children say it in their own way. */
export function Prompt({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useText();
  const table = useTable();
  const { view, refusal, sitters } = table;
  const mood = stepOf(view) === "wait" ? "waiting" : "playing";
  return (
    <div className={styles.bubble} data-mood={refusal ? "refused" : mood}>
      <div className={styles.words}>
        {children}
        <p role="status" className={children ? styles.aside : styles.prompt}>
          {refusal ? t.refusal(refusal) : !children && nextStep(t, table)}
        </p>
        <p role="log" className={children ? "for-screen-readers" : styles.news}>
          {latestNews(t, view.events, sitters)}
        </p>
      </div>
      {!children && <LogButton />}
    </div>
  );
}

function nextStep(t: Words, { view, intent, sitters }: AtTable): string {
  if (view.stage.kind !== "playing") return t("prompt.roundOver");
  const step = stepOf(view);
  if (step === "wait") return t("prompt.theirTurn", { name: sitters[view.turn.seat]?.name });
  if (step === "draw")
    return t(termsOf(view.twist).takes === "nothing" ? "prompt.drawDeck" : "prompt.draw");

  switch (intent.kind) {
    case "draft": {
      const { rows } = intent.draft;
      const phase = makePhase(
        rows.map(({ need }) => need),
        rows.map(({ cards }) => cards),
      );
      return phase.ok ? t("prompt.drafting") : t.refusal(phase.refusal);
    }
    case "card":
      return t(openSpots(view, intent.card).length > 0 ? "prompt.place" : "prompt.discard");
    case "none": {
      if (canLayDown(view)) return t("prompt.layDown");
      const canHit = view.hand.some((card) => openSpots(view, card).length > 0);
      return t(canHit ? "prompt.hitOrDiscard" : "prompt.pick");
    }
  }
}
