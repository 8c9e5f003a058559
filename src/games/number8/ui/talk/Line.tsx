import type { ReactNode } from "react";
import { addCatalogue } from "#web/text/catalogue.ts";
import type { Occasion } from "../../bots/talk.ts";
import { TALK } from "../../theme/talk.ts";
import type { Sitter } from "../sitters.ts";
import { Bubble } from "./Bubble.tsx";

const en: Record<string, string> = Object.fromEntries(
  Object.entries(TALK).flatMap(([character, occasions]) =>
    Object.entries(occasions).flatMap(([occasion, lines]) =>
      lines.map((line, index) => [`${character}/${occasion}/${index}`, line]),
    ),
  ),
);

const useLines = addCatalogue("number8-lines", { en });

interface Props {
  readonly speaker: Sitter;
  readonly occasion: Occasion;
  /** The lines go round, so none comes again until all have been said. */
  readonly nth: number;
  readonly about?: Sitter;
}

/** One of a character's lines for an occasion, in a bubble. */
export function Line({ speaker, occasion, nth, about }: Props): ReactNode {
  const t = useLines();
  const { character } = speaker;
  const index = nth % TALK[character][occasion].length;
  return (
    <Bubble speaker={speaker}>
      {t(`${character}/${occasion}/${index}`, { name: about?.name })}
    </Bubble>
  );
}
