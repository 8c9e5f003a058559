import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import { DIFFICULTIES, MODES, SPACERS } from "../../rules/variant.ts";
import { useMenuText } from "../menu/text.ts";
import { chosenRules, useNextRules } from "../settings.ts";
import { ListChoice } from "./ListChoice.tsx";
import { useSettingsText } from "./text.ts";

export function GameSettings(): ReactNode {
  const t = useSettingsText();
  const name = useMenuText();
  const rules = useNextRules();
  const change = (part: Partial<RulesChoice>): void => chosenRules.set({ ...rules, ...part });
  return (
    <>
      <ListChoice list={rules.list} onChange={(list) => change({ list })} />
      <Choice
        label={t("difficulty.label")}
        options={DIFFICULTIES.map((value) => ({ value, label: name(`difficulty.${value}`) }))}
        value={rules.difficulty}
        hint={t(`difficulty.${rules.difficulty}`)}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Toggle
        label={name("tag.crossword")}
        hint={t("crossword")}
        checked={rules.crossword}
        onChange={(crossword) => change({ crossword })}
      />
      <Toggle
        label={name("tag.practice")}
        hint={t("practice")}
        checked={rules.practice}
        onChange={(practice) => change({ practice })}
      />
      <Choice
        label={t("mode.label")}
        options={MODES.map((value) => ({ value, label: name(`mode.${value}`) }))}
        value={rules.mode}
        hint={t(`mode.${rules.mode}`)}
        onChange={(mode) => change({ mode })}
      />
      <Choice
        label={t("spacer.label")}
        options={SPACERS.map((value) => ({ value, label: `${value}` }))}
        value={rules.spacer}
        hint={t(`spacer.${rules.spacer}`)}
        onChange={(spacer) => change({ spacer })}
      />
    </>
  );
}
