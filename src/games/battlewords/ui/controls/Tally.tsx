import type { ReactNode } from "react";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import styles from "./Tally.module.css";

/** The score and the lengths of the words that are left, for while the keys cover the score panel. */
export function Tally({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const lengths = view.slots.flatMap((slot) => (slot.kind === "hidden" ? [slot.length] : []));
  return (
    <p className={styles.tally}>
      <span>
        {t("panel.score")} <b key={view.score}>{view.score}</b>
      </span>
      <span role="img" aria-label={t("guess.left", { lengths: lengths.join(", ") })}>
        {lengths.map((length, position) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a hidden word has nothing but its position
          <i key={position}>{length}</i>
        ))}
      </span>
    </p>
  );
}
