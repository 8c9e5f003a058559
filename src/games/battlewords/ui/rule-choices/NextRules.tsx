import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import type { RulesChoice } from "../../boards/rules-choice.ts";
import { useText } from "../../text/text.ts";
import { chosenRules, useNextRules } from "../settings.ts";
import { ListChoice } from "./ListChoice.tsx";
import { RuleChoices } from "./RuleChoices.tsx";

export function NextRules(): ReactNode {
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
