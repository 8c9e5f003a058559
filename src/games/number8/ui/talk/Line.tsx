import type { ReactNode } from "react";
import type { Occasion } from "../../bots/talk.ts";
import { useText } from "../../text/text.ts";
import type { SeatedPlayer } from "../players.ts";
import { Bubble } from "./Bubble.tsx";

interface Props {
  readonly speaker: SeatedPlayer;
  readonly occasion: Occasion;
  /** Which of the occasion's lines, counting round and round. */
  readonly nth: number;
  readonly about?: SeatedPlayer;
}

/** One of a character's lines for an occasion, in a bubble. */
export function Line({ speaker, occasion, nth, about }: Props): ReactNode {
  const t = useText();
  const lines = `talk.line.${speaker.character}.${occasion}` as const;
  return (
    <Bubble speaker={speaker}>
      {t(`${lines}.${nth % t.namesIn(lines).length}`, { name: about?.name })}
    </Bubble>
  );
}
