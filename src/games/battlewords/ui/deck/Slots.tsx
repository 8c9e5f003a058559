import clsx from "clsx";
import type { ReactNode } from "react";
import type { Slot, View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { wordLanguage } from "../text/word-language.ts";
import { Outcome } from "./Outcome.tsx";
import styles from "./Slots.module.css";

/** The six words, two of a length to a line: underscores until each is known. */
export function Slots({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  return (
    <ul aria-label={t("panel.label")} className={styles.slots}>
      {view.slots.map((slot, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a hidden word has nothing but its position
        <Entry key={position} slot={slot} lang={wordLanguage(view.variant)} />
      ))}
    </ul>
  );
}

function Entry({ slot, lang }: { readonly slot: Slot; readonly lang?: string }): ReactNode {
  const t = useText();
  if (slot.kind === "hidden") {
    return (
      <li className={clsx(styles.hidden, slot.clue && styles.hinted)}>
        <b aria-hidden="true">{"_".repeat(slot.length)}</b>
        <span className="for-screen-readers">{t("panel.hidden", { count: slot.length })}</span>
      </li>
    );
  }
  return (
    <li className={styles[slot.kind]}>
      <b lang={lang} translate="no">
        {slot.word.text}
      </b>{" "}
      <Outcome word={slot} />
    </li>
  );
}
