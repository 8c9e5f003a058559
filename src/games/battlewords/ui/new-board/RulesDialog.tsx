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

/** An untouched board is laid out again to match. A game in progress ends only if asked to. */
export function RulesDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const change = useRulesChange(view);

  function restart(): void {
    onClose();
    void start();
  }

  const done = change === "now" ? restart : onClose;
  return (
    <Dialog
      title={t("rules.title")}
      onDismiss={done}
      className={styles.rules}
      actions={
        <>
          {change === "next-game" && (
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
      <NextRules />
    </Dialog>
  );
}

/** When the rules that were changed since this was first called take effect, if any were. */
function useRulesChange({ variant, clock }: View): "now" | "next-game" | undefined {
  const rules = useNextRules();
  const own = useListInPlay();
  const next = own && !own.passedOver ? { ...rules, list: "own" } : rules;
  const [before] = useState(next);
  if (clock.kind === "stopped" || isSame(next, before) || isSame(next, variant)) return undefined;
  // A board that was asked for is worth keeping even before its first move.
  const wasAskedFor = variant.seed?.chosen || variant.list === "my-words";
  return clock.kind === "running" || wasAskedFor ? "next-game" : "now";
}

function isSame(one: Variant, other: Variant): boolean {
  return RULE_NAMES.every((name) => one[name] === other[name]);
}

function NextRules(): ReactNode {
  const t = useText();
  const rules = useNextRules();
  const change = (part: Partial<RulesChoice>): void => chosenRules.set({ ...rules, ...part });
  return (
    <>
      <ListChoice list={rules.list} onChange={(list) => change({ list })} />
      <RuleChoices rules={rules} onChange={change}>
        <Toggle
          label={t("menu.tag.practice")}
          hint={t("rules.practice")}
          checked={rules.practice}
          onChange={(practice) => change({ practice })}
        />
      </RuleChoices>
    </>
  );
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
