import type { ReactNode } from "react";
import { MODES } from "../../rules/variant.ts";
import { useText } from "../../text/text.ts";
import styles from "./Filters.module.css";
import { KNOWN_LISTS } from "./marks.ts";
import { Picker } from "./Picker.tsx";
import type { Filter } from "./ranking.ts";

interface Props {
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
}

export function Filters({ filter, onChange }: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.filters}>
      <Picker
        label={t("record.filter.list")}
        options={[
          { value: "", label: t("record.filter.anyList") },
          ...KNOWN_LISTS.map((value) => ({ value, label: t(`menu.list.${value}`) })),
        ]}
        value={filter.list ?? ""}
        onChange={(list) => onChange({ ...filter, list: list || undefined })}
      />
      <Picker
        label={t("record.filter.mode")}
        options={[
          { value: "", label: t("record.filter.anyMode") },
          ...MODES.map((value) => ({ value, label: t(`menu.mode.${value}`) })),
        ]}
        value={filter.mode ?? ""}
        onChange={(chosen) => onChange({ ...filter, mode: MODES.find((mode) => mode === chosen) })}
      />
    </div>
  );
}
