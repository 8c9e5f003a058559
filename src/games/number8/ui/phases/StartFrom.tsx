import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import type { Phase } from "../../rules/phases.ts";
import styles from "./StartFrom.module.css";
import { useLists } from "./saved-lists.ts";
import { useSummaryText } from "./summary-text.ts";
import { usePhasesText } from "./text.ts";

interface Props {
  readonly onPick: (phases: readonly Phase[]) => void;
}

/** The lists that the editor can be filled from. */
export function StartFrom({ onPick }: Props): ReactNode {
  const t = usePhasesText();
  const names = useSummaryText();
  const { lists } = useLists();
  return (
    <fieldset className={styles.lists}>
      <legend>{t("editor.startFrom")}</legend>
      {lists.map(({ name, phases }) => (
        <Button key={name} onClick={() => onPick(phases)}>
          {names(`list.${name}`)}
        </Button>
      ))}
    </fieldset>
  );
}
