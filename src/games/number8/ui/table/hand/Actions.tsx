import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { REACTIONS, type Reaction } from "../../../reactions.ts";
import type { View } from "../../../rules/view.ts";
import { type Text, useText } from "../../../text/text.ts";
import { reactionArt } from "../../../theme/art.ts";
import { cardName } from "../../cards/names.ts";
import { ColourShape } from "../../cards/signs.tsx";
import { DonutButton } from "../../ThemedButton.tsx";
import { withWildMoved } from "../gestures/draft.ts";
import type { Gesture, Intent } from "../gestures/intent.ts";
import { canLayDown, stepOf } from "../own-turn.ts";
import { useTable, useTurn } from "../table-context.ts";
import styles from "./Actions.module.css";
import { useHandOrder } from "./hand-order.ts";

interface Props {
  readonly onReact?: (code: Reaction) => void;
  /** While it is another player's turn, drawn in place of the buttons that a turn needs. */
  readonly waiting?: ReactNode;
}

/** The buttons under the hand. The main one is always there, so it keeps the keyboard's focus. */
export function Actions({ onReact, waiting }: Props): ReactNode {
  const t = useText();
  const { view, act } = useTable();
  const { intent } = useTurn();
  const main = mainAction(t, view, intent);
  if (waiting && stepOf(view) === "wait") {
    return (
      <div className={styles.actions}>
        <SortButton />
        {onReact && <ReactButton onReact={onReact} />}
        <div className={styles.waiting}>{waiting}</div>
      </div>
    );
  }
  return (
    <div className={styles.actions}>
      {intent.kind === "draft" ? (
        <Button onClick={() => act({ type: "cancel" })}>{t("action.cancel")}</Button>
      ) : (
        <>
          <SortButton />
          {onReact && <ReactButton onReact={onReact} />}
          <HintButton />
        </>
      )}
      {intent.kind === "draft" && withWildMoved(intent.draft) && (
        <Button onClick={() => act({ type: "move-wild" })}>{t("action.moveWild")}</Button>
      )}
      {stepOf(view) === "play" && view.turn.canUndo && (
        <Button onClick={() => act({ type: "undo" })}>
          <Icon name="undo" />
          {t("action.undo")}
        </Button>
      )}
      <DonutButton
        className={styles.main}
        aria-disabled={main.idle}
        onClick={() => act(main.gesture)}
      >
        {main.label}
      </DonutButton>
    </div>
  );
}

function SortButton(): ReactNode {
  const t = useText();
  const { nextSort, sort } = useHandOrder();
  return (
    <Button aria-label={t(`action.sortBy.${nextSort}`)} onClick={sort}>
      <span aria-hidden="true" className={styles.sortBy}>
        {nextSort === "number" ? (
          <span data-mark={t("action.numbersMark")} />
        ) : (
          <>
            <ColourShape colour="red" />
            <ColourShape colour="blue" />
          </>
        )}
      </span>
      {t("action.sort")}
    </Button>
  );
}

interface MainAction {
  readonly label: string;
  readonly gesture: Gesture;
  /** Pressing it will only say why it cannot be done yet. */
  readonly idle?: boolean;
}

function mainAction(t: Text, view: View, intent: Intent): MainAction {
  const draw: Gesture = { type: "pile", pile: "deck" };
  const step = stepOf(view);
  if (step === "wait") return { label: t("action.wait"), gesture: draw, idle: true };
  if (step === "draw") return { label: t("action.draw"), gesture: draw };
  if (intent.kind === "draft") return { label: t("action.layThese"), gesture: { type: "lay" } };
  if (intent.kind === "card") {
    const label = t("action.discardCard", { card: cardName(t, intent.card) });
    return { label, gesture: { type: "discard" } };
  }
  if (canLayDown(view)) return { label: t("action.layDown"), gesture: { type: "lay" } };
  return { label: t("action.discard"), gesture: { type: "discard" }, idle: true };
}

/** It stays in the bar between turns, so that nothing shifts and the keyboard keeps its place. */
function HintButton(): ReactNode {
  const t = useText();
  const { view } = useTable();
  const { askHint, clearIntent } = useTurn();
  if (!askHint) return null;
  const idle = stepOf(view) === "wait";
  return (
    <Button
      className={styles.hint}
      aria-disabled={idle}
      onClick={() => {
        clearIntent();
        askHint();
      }}
    >
      <svg aria-hidden="true" viewBox="0 0 24 24" strokeWidth="2.2" className={styles.icon}>
        <path d="M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z" />
        <path d="M10 21h4" />
      </svg>
      {t("hint.hint")}
    </Button>
  );
}

/** Opens the preset reactions, which are all that people can say to each other. */
function ReactButton({ onReact }: Required<Pick<Props, "onReact">>): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <svg aria-hidden="true" viewBox="0 0 24 24" strokeWidth="2" className={styles.icon}>
          <path d="M12 2.5a9.5 9 0 1 1-4.3 17L2.5 21.5l1.7-4.9A9.5 9 0 0 1 12 2.5z" />
          <path d="M9 9v1M15 9v1M8.3 13.5a4.3 4.3 0 0 0 7.4 0" />
        </svg>
        {t("talk.react")}
      </Button>
      {open && (
        <Dialog title={t("talk.react")} className={styles.tray} onDismiss={() => setOpen(false)}>
          <div className={styles.reactions}>
            {REACTIONS.map((code) => (
              <Button
                key={code}
                onClick={() => {
                  setOpen(false);
                  onReact(code);
                }}
              >
                <img src={reactionArt(code)} alt="" width={128} height={128} />
                {t(`talk.reaction.${code}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
