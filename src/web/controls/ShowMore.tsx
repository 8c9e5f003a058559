import type { ReactNode } from "react";
import { useSharedText } from "../text/text.ts";
import { Icon } from "./Icon.tsx";
import styles from "./ShowMore.module.css";

interface Props {
  /** How many items the list leaves out while it is short. */
  readonly count: number;
  readonly showsAll: boolean;
  readonly onChange: (showsAll: boolean) => void;
}

/** The button under a list that has been cut short. */
export function ShowMore({ count, showsAll, onChange }: Props): ReactNode {
  const t = useSharedText();
  if (count <= 0) return null;
  return (
    <button
      type="button"
      aria-expanded={showsAll}
      className={styles.more}
      onClick={() => onChange(!showsAll)}
    >
      {showsAll ? t("showFewer") : t("showMore", { count })}
      <Icon name="next" size="1em" />
    </button>
  );
}
