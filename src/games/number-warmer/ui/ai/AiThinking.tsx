import type { ReactNode } from "react";
import type { AiPlayer } from "../../opponents.ts";
import { stillPossible } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { Speech } from "./Speech.tsx";
import { useText } from "./text.ts";

/** What the AI has to go on. Only the level that counts the numbers is shown counting them. */
export function AiThinking({ ai, view }: { ai: AiPlayer; view: View }): ReactNode {
  const t = useText();

  function thought(): string {
    if (ai.opponent !== "sparky") return t("thinking.model");
    if (view.guesses.length === 0) return t("thinking.opening");
    if (ai.level !== "hard") return t(`thinking.${ai.level}`);
    if (view.tricky) return t("thinking.tricky");
    return t("thinking.possible", { count: stillPossible(view.guesses).length });
  }

  return (
    <Speech speaker={ai.opponent} manner="thinking">
      <b>{t("thinking.title", { name: t(`name.${ai.opponent}`) })}</b> <span>{thought()}</span>
    </Speech>
  );
}
