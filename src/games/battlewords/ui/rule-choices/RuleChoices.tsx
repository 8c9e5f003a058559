import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import { DIFFICULTIES, MODES, SPACERS } from "../../rules/variant.ts";
import { useMenuText } from "../menu/text.ts";
import { useRulesText } from "./text.ts";

interface Props {
  readonly rules: RulesChoice;
  readonly onChange: (part: Partial<RulesChoice>) => void;
  /** Goes under the crossword's switch. */
  readonly children?: ReactNode;
}

/** The rules that any six words can be played by. */
export function RuleChoices({ rules, onChange, children }: Props): ReactNode {
  const t = useRulesText();
  const name = useMenuText();
  return (
    <>
      <Choice
        label={t("difficulty.label")}
        options={DIFFICULTIES.map((value) => ({ value, label: name(`difficulty.${value}`) }))}
        value={rules.difficulty}
        hint={t(`difficulty.${rules.difficulty}`)}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Toggle
        label={name("tag.crossword")}
        hint={t("crossword")}
        checked={rules.crossword}
        onChange={(crossword) => onChange({ crossword })}
      />
      {children}
      <Choice
        label={t("mode.label")}
        options={MODES.map((value) => ({ value, label: name(`mode.${value}`) }))}
        value={rules.mode}
        hint={t(`mode.${rules.mode}`)}
        onChange={(mode) => onChange({ mode })}
      />
      <Choice
        label={t("spacer.label")}
        options={SPACERS.map((value) => ({ value, label: `${value}` }))}
        value={rules.spacer}
        hint={t(`spacer.${rules.spacer}`)}
        onChange={(spacer) => onChange({ spacer })}
      />
    </>
  );
}
