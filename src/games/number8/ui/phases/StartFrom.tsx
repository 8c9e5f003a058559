import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import type { Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import styles from "./StartFrom.module.css";
import { useLists } from "./saved-lists.ts";

interface Props {
  readonly onPick: (phases: readonly Phase[]) => void;
}

/** The lists that the editor can be filled from. */
export function StartFrom({ onPick }: Props): ReactNode {
  const t = useText();
  const { lists } = useLists();
  return (
    <fieldset className={styles.lists}>
      <legend>{t("phases.editor.startFrom")}</legend>
      {lists.map(({ name, phases }) => (
        <Button key={name} onClick={() => onPick(phases)}>
          {t(`phaseLists.list.${name}`)}
        </Button>
      ))}
    </fieldset>
  );
}
