import type { ReactNode } from "react";
import { MODES } from "../../rules/variant.ts";
import { useMenuText } from "../menu/text.ts";
import styles from "./Filters.module.css";
import { KNOWN_LISTS } from "./marks.ts";
import { Picker } from "./Picker.tsx";
import type { Filter } from "./ranking.ts";
import { useRecordText } from "./text.ts";

interface Props {
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
}

export function Filters({ filter, onChange }: Props): ReactNode {
  const t = useRecordText();
  const menuText = useMenuText();
  return (
    <div className={styles.filters}>
      <Picker
        label={t("filter.list")}
        options={[
          { value: "", label: t("filter.anyList") },
          ...KNOWN_LISTS.map((value) => ({ value, label: menuText(`list.${value}`) })),
        ]}
        value={filter.list ?? ""}
        onChange={(list) => onChange({ ...filter, list: list || undefined })}
      />
      <Picker
        label={t("filter.mode")}
        options={[
          { value: "", label: t("filter.anyMode") },
          ...MODES.map((value) => ({ value, label: menuText(`mode.${value}`) })),
        ]}
        value={filter.mode ?? ""}
        onChange={(chosen) => onChange({ ...filter, mode: MODES.find((mode) => mode === chosen) })}
      />
    </div>
  );
}
