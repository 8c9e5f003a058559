import { type ReactNode, useMemo } from "react";
import { Announcement, SaidFromTheStart } from "#web/controls/Announcement.tsx";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { isCardOnItsWay } from "../../rules/expected-view.ts";
import { makePhase } from "../../rules/groups.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import type { View } from "../../rules/view.ts";
import { type Text, useText } from "../../text/text.ts";
import { cardName } from "../cards/names.ts";
import { adviceSentence } from "./advice-sentence.ts";
import type { Intent } from "./gestures/intent.ts";
import { LogButton } from "./Log.tsx";
import { latestNews } from "./news.ts";
import { canLayDown, openSpots, stepOf } from "./own-turn.ts";
import styles from "./Prompt.module.css";
import { type TableState, useTable, useTurn } from "./table-context.ts";
import type { Hint } from "./useHint.ts";

/** Says what to do next, why a gesture was refused and what just happened. `children` replace it. */
export function Prompt({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useText();
  const table = useTable();
  const { view, players } = table;
  const { refusal, intent, hint: asked } = useTurn();
  const news = useMemo(() => latestNews(t, view.events, players), [t, view, players]);
  // A lay-down being arranged needs the prompt, to say what is wrong with it.
  const hint = refusal || intent.kind === "draft" ? undefined : asked;
  const mood = stepOf(view) === "wait" ? "waiting" : "playing";
  const isPlain = !children && !hint;
  // The news never names a card from the draw pile, and only its owner's view has it.
  const latest = view.events.at(-1);
  const drawn = latest?.type === "drew" && latest.card;
  // The news grows with each move, so it is read out once, when it is whole.
  const isOthersTurnUnderWay =
    mood === "waiting" && view.stage.kind === "playing" && view.turn.step !== "draw";
  return (
    <div
      className={styles.bubble}
      data-mood={refusal ? "refused" : mood}
      data-hinting={hint !== undefined}
    >
      <div className={styles.words}>
        {children}
        {/* The news comes first, so that what has happened is heard before what to do next. */}
        <p
          role="log"
          aria-live={isOthersTurnUnderWay ? "off" : "polite"}
          className={isPlain ? styles.news : "for-screen-readers"}
        >
          <SaidFromTheStart>{news}</SaidFromTheStart>
        </p>
        <Announcement>{drawn && t("table.justDrawn", { card: cardName(t, drawn) })}</Announcement>
        <p role="status" className={children ? styles.aside : styles.prompt}>
          {hint && <HintSentence hint={hint} />}
          {refusal
            ? t.refusal(refusal)
            : isPlain && <SaidFromTheStart>{nextStep(t, table, intent)}</SaidFromTheStart>}
        </p>
        <NoticeSlot className={styles.notices} />
      </div>
      {!children && <LogButton />}
    </div>
  );
}

function nextStep(t: Text, { view, players }: TableState, intent: Intent): string {
  if (view.stage.kind !== "playing") return t("prompt.roundOver");
  const step = stepOf(view);
  if (step === "wait") return t("prompt.theirTurn", { name: players[view.turn.seat]?.name });
  if (step === "draw")
    return t(rulesUnder(view.twist).takes === "nothing" ? "prompt.drawDeck" : "prompt.draw");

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
      // The last card or phase has gone down, and the room has yet to say that the round is over.
      if (view.hand.length === 0 || hasLaidToWin(view)) return "";
      // What to do next depends on the card, which the room has yet to name.
      if (isCardOnItsWay(view)) return "";
      if (canLayDown(view)) return t("prompt.layDown");
      const canHit = view.hand.some((card) => openSpots(view, card).length > 0);
      return t(canHit ? "prompt.hitOrDiscard" : "prompt.pick");
    }
  }
}

function hasLaidToWin(view: View): boolean {
  const { keepScore, players, phases, turn } = view;
  const isOnLastPhase = players[turn.seat]?.completed === phases.length - 1;
  return !keepScore && isOnLastPhase && hasLaidDown(view, turn.seat);
}

function HintSentence({ hint }: { readonly hint: Hint }): ReactNode {
  const t = useText();
  const { view, players } = useTable();
  if (hint.kind !== "given") return t(`hint.${hint.kind}`);
  return <span key={hint.asks}>{adviceSentence(t, hint.advice, view, players)}</span>;
}
