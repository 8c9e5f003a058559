import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { RULE_NAMES, type RulesChoice } from "../../boards/rules-choice.ts";
import type { Variant } from "../../rules/variant.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LIST_NAMES, type ListName } from "../../words/lists.ts";
import type { DialogProps } from "../menu/useDialogs.ts";
import { RuleChoices } from "./RuleChoices.tsx";
import styles from "./RulesDialog.module.css";
import { chosenRules, listInPlay, useListInPlay, useNextRules } from "./settings.ts";
import { useNewBoard } from "./useNewBoard.ts";

/** An untouched board is remade with the new rules. A game in progress ends only on request. */
export function RulesDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const rules = useNextRules();
  const takesEffect = useWhenChangeApplies(view);
  const change = (part: Partial<RulesChoice>): void => chosenRules.set({ ...rules, ...part });

  function restart(): void {
    onClose();
    void start();
  }

  const done = takesEffect === "now" ? restart : onClose;
  return (
    <Dialog
      title={t("menu.item.rules.name")}
      onDismiss={done}
      className={styles.rules}
      actions={
        <>
          {takesEffect === "next-game" && (
            <>
              <p role="status" className={styles.waiting}>
                {t("rules.waiting")}
              </p>
              <Button onClick={restart}>{t("rules.restart")}</Button>
            </>
          )}
          <Button primary onClick={done}>
            {t("rules.done")}
          </Button>
        </>
      }
    >
      <ListChoice list={rules.list} onChange={(list) => change({ list })} />
      <RuleChoices rules={rules} onChange={change}>
        <Toggle
          label={t("menu.tag.practice")}
          hint={t("rules.practice")}
          checked={rules.practice}
          onChange={(practice) => change({ practice })}
        />
      </RuleChoices>
    </Dialog>
  );
}

/** When the changes made since the dialog opened take effect, if there are any. */
function useWhenChangeApplies({ variant, clock }: View): "now" | "next-game" | undefined {
  const rules = useNextRules();
  const own = useListInPlay();
  const next = own && !own.passedOver ? { ...rules, list: "own" } : rules;
  const [before] = useState(next);
  if (clock.kind === "stopped" || isSame(next, before) || isSame(next, variant)) return undefined;
  // A board that the player chose, by its seed or from My words, is kept even before its first move.
  const wasAskedFor = variant.seed?.chosen || variant.list === "my-words";
  return clock.kind === "running" || wasAskedFor ? "next-game" : "now";
}

function isSame(one: Variant, other: Variant): boolean {
  return RULE_NAMES.every((name) => one[name] === other[name]);
}

interface ListProps {
  readonly list: ListName;
  readonly onChange: (list: ListName) => void;
}

/** The built-in lists, and the own list played last if there is one. */
function ListChoice({ list, onChange }: ListProps): ReactNode {
  const t = useText();
  const own = useListInPlay();
  const chosen = own && !own.passedOver ? "own" : list;
  return (
    <div className={styles.lists}>
      <Choice<ListName | "own">
        label={t("rules.list.label")}
        options={[
          ...LIST_NAMES.map((value) => ({ value, label: t(`menu.list.${value}`) })),
          ...(own ? [{ value: "own", label: t("menu.list.own") } as const] : []),
        ]}
        value={chosen}
        hint={t(`rules.list.${chosen}`, { title: own?.title })}
        onChange={(value) => {
          if (own) listInPlay.set({ ...own, passedOver: value !== "own" });
          if (value !== "own") onChange(value);
        }}
      />
    </div>
  );
}
