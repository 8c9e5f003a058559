import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import type { Reaction } from "../../reactions.ts";
import { type Text, useText } from "../../text/text.ts";
import { ColourShape } from "../cards/ColourShape.tsx";
import { cardName } from "../cards/names.ts";
import { HintButton } from "../hint/HintButton.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { ReactButton } from "../talk/ReactButton.tsx";
import styles from "./Actions.module.css";
import { withWildMoved } from "./draft.ts";
import type { Gesture } from "./gestures/intent.ts";
import { useHandOrder } from "./hand/useHandOrder.ts";
import { type AtTable, useTable } from "./table-context.ts";
import { canLayDown, stepOf } from "./turn.ts";

interface Props {
  readonly onReact?: (code: Reaction) => void;
}

/** The buttons under the hand. The main one is always there, so it keeps the keyboard's focus. */
export function Actions({ onReact }: Props): ReactNode {
  const t = useText();
  const table = useTable();
  const { view, intent, act } = table;
  const main = mainAction(t, table);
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

function mainAction(t: Text, { view, intent }: AtTable): MainAction {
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
