import type { ReactNode } from "react";
import type { AiPlayer } from "../../opponents.ts";
import { stillPossible } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { Speech } from "./Speech.tsx";

/** What the AI has to go on. Only the level that counts the numbers is shown counting them. */
export function AiThinking({ ai, view }: { ai: AiPlayer; view: View }): ReactNode {
  const t = useText();

  function thought(): string {
    if (ai.opponent !== "sparky") return t("ai.thinking.model");
    if (view.guesses.length === 0) return t("ai.thinking.opening");
    if (ai.level !== "hard") return t(`ai.thinking.${ai.level}`);
    if (view.tricky) return t("ai.thinking.tricky");
    return t("ai.thinking.possible", { count: stillPossible(view.guesses).length });
  }

  return (
    <Speech speaker={ai.opponent} manner="thinking">
      <b>{t("ai.thinking.title", { name: t(`ai.name.${ai.opponent}`) })}</b>{" "}
      <span>{thought()}</span>
    </Speech>
  );
}
