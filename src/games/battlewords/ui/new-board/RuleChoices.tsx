import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import { DIFFICULTIES, MODES, SPACERS } from "../../rules/variant.ts";
import { useText } from "../../text/text.ts";

interface Props {
  readonly rules: RulesChoice;
  readonly onChange: (part: Partial<RulesChoice>) => void;
  /** Goes under the crossword's switch. */
  readonly children?: ReactNode;
}

/** The rules that any board can be played by. */
export function RuleChoices({ rules, onChange, children }: Props): ReactNode {
  const t = useText();
  return (
    <>
      <Choice
        label={t("rules.difficulty.label")}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`menu.difficulty.${value}`) }))}
        value={rules.difficulty}
        hint={t(`rules.difficulty.${rules.difficulty}`)}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Toggle
        label={t("menu.tag.crossword")}
        hint={t("rules.crossword")}
        checked={rules.crossword}
        onChange={(crossword) => onChange({ crossword })}
      />
      {children}
      <Choice
        label={t("rules.mode.label")}
        options={MODES.map((value) => ({
          value,
          label: t(`menu.mode.${value}`),
          detail: t(`rules.mode.${value}`),
        }))}
        value={rules.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <Choice
        label={t("rules.spacer.label")}
        options={SPACERS.map((value) => ({ value, label: `${value}` }))}
        value={rules.spacer}
        hint={t(`rules.spacer.${rules.spacer}`)}
        onChange={(spacer) => onChange({ spacer })}
      />
    </>
  );
}
