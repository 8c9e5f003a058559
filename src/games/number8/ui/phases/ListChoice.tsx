import { type ReactNode, useId } from "react";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { useText } from "../../text/text.ts";
import radio from "../radio-tile.module.css";
import styles from "./ListChoice.module.css";
import { PhaseListSummary } from "./PhaseListSummary.tsx";
import { chooseList, useLists } from "./saved-lists.ts";

export function ListChoice(): ReactNode {
  const t = useText();
  const id = useId();
  const { lists, chosen } = useLists();
  return (
    <fieldset aria-label={t("phases.lists")} className={styles.lists}>
      {lists.map(({ name, phases }) => (
        <RadioTile
          key={name}
          className={radio.tile}
          name={id}
          checked={name === chosen.name}
          onChange={() => chooseList(name)}
        >
          <PhaseListSummary name={name} phases={phases} />
        </RadioTile>
      ))}
    </fieldset>
  );
}
