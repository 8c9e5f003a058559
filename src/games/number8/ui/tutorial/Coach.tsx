import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import type { TextKey } from "#web/text/text.ts";
import type { View } from "../../rules/view.ts";
import type Words from "../../text/en.json";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { playSound } from "../audio/sounds.ts";
import type { Intent } from "../table/gestures/intent.ts";
import type { Spotlight } from "../table/Spotlight.tsx";
import { useTable, useTurn } from "../table/table-context.ts";
import styles from "./Coach.module.css";
import { CAST_OF_LESSON, LEARNER, OPPONENT, SCRIPT, type Step, stepsTaken } from "./lesson.ts";

interface Props {
  readonly say: Instruction;
  /** How many moves off the script have been turned down. */
  readonly missteps: number;
  /** Only a component inside the table can read the half-made move, so the coach reports it. */
  readonly onIntent: (intent: Intent) => void;
}

export function Coach({ say, missteps, onIntent }: Props): ReactNode {
  const t = useText();
  const { players } = useTable();
  const { intent } = useTurn();
  const nudging = useNudge(missteps);
  useLayoutEffect(() => onIntent(intent), [intent, onIntent]);

  return (
    <div className={styles.coach}>
      <Avatar key={say} character={CAST_OF_LESSON.coach} className={styles.mascot} />
      <div role="status" aria-label={t("tutorial.coach")}>
        {nudging && (
          <p key={missteps} className={styles.nudge}>
            {t("tutorial.nudge")}
          </p>
        )}
        <p className={styles.instruction}>
          {t(`tutorial.say.${say}`, { opponent: players[OPPONENT]?.name })}
        </p>
      </div>
    </div>
  );
}

/**
 * Whether the learner has picked a wrong card or tried a wrong move since the last event at the
 * table. The card is put back in the hand, so that the coach's instruction still applies.
 */
function useNudge(missteps: number): boolean {
  const { view, act } = useTable();
  const { intent } = useTurn();
  const moment = view.events.length;
  const [nudgedAt, setNudgedAt] = useState<number>();
  const stray = isStray(view, intent);

  const nudge = useEffectEvent(() => {
    setNudgedAt(moment);
    playSound("notice");
    if (intent.kind === "card") act({ type: "card", card: intent.card });
  });
  useEffect(() => {
    if (stray) nudge();
  }, [stray]);
  useEffect(() => {
    if (missteps > 0) nudge();
  }, [missteps]);

  return nudgedAt === moment && intent.kind !== "card";
}

/** What the coach can say. */
type Instruction = TextKey<typeof Words.tutorial.say>;

/** What the coach says, and points at. */
interface Cue {
  readonly say: Instruction;
  readonly spotlight?: Spotlight;
  /** Whether the thing to tap is the main button under the hand. */
  readonly atButton?: boolean;
}

/** The next tap. It depends only on the view and the half-made move, so it survives a reload or an undo. */
export function cueFor(view: View, intent: Intent): Cue {
  const step = SCRIPT[stepsTaken(view.events)];
  if (!step) return { say: "done" };
  if (view.turn.seat !== LEARNER) return { say: "watch" };
  if (step.type === "draw") return { say: step.name, spotlight: { pile: step.from } };
  if (step.type === "lay") return cueToLay(step, intent);

  const picked = intent.kind === "card" && intent.card.id === step.card;
  if (!picked) return { say: step.name, spotlight: { cards: [step.card] } };
  if (step.type === "discard") {
    return { say: step.name === "goOut" ? "throwLast" : "throw", spotlight: { pile: "discard" } };
  }
  const group = { owner: OPPONENT, group: step.group };
  return { say: step.name === "wild" ? "placeWild" : "place", spotlight: { group } };
}

/** Whether the learner has picked up a card that this step has no use for. */
function isStray(view: View, intent: Intent): boolean {
  const step = SCRIPT[stepsTaken(view.events)];
  return intent.kind === "card" && !(step && "card" in step && step.card === intent.card.id);
}

function cueToLay({ cards }: Extract<Step, { type: "lay" }>, intent: Intent): Cue {
  if (intent.kind !== "draft") return { say: "lay", atButton: true };
  const drafted = intent.draft.rows.flatMap((row) => row.cards.map(({ id }) => id));
  const misplaced = [
    ...cards.filter((id) => !drafted.includes(id)),
    ...drafted.filter((id) => !cards.some((wanted) => wanted === id)),
  ];
  if (misplaced.length === 0) return { say: "confirm", atButton: true };
  return { say: "restore", spotlight: { cards: misplaced.slice(0, 1) } };
}
