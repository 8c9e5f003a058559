import type { ReactNode } from "react";
import type { Occasion } from "../../bots/talk.ts";
import { lineKey, useLines } from "../../theme/talk.ts";
import type { Sitter } from "../sitters.ts";
import { Bubble } from "./Bubble.tsx";

interface Props {
  readonly speaker: Sitter;
  readonly occasion: Occasion;
  /** Which of the occasion's lines, counting round and round. */
  readonly nth: number;
  readonly about?: Sitter;
}

/** One of a character's lines for an occasion, in a bubble. */
export function Line({ speaker, occasion, nth, about }: Props): ReactNode {
  const t = useLines();
  return (
    <Bubble speaker={speaker}>
      {t(lineKey(speaker.character, occasion, nth), { name: about?.name })}
    </Bubble>
  );
}
