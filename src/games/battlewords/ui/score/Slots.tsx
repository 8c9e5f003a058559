import clsx from "clsx";
import type { ReactNode } from "react";
import type { Slot, View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { inCapitals, wordLanguage } from "../known-words.ts";
import styles from "./Slots.module.css";
import { Article, WordPoints } from "./WordMeanings.tsx";

/** The words, shortest first: each a row of blanks until it is known. */
export function Slots({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  return (
    <ul aria-label={t("panel.label")} className={clsx(styles.slots, view.custom && styles.custom)}>
      {view.slots.map((slot, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a hidden word has nothing but its position
        <WordSlot key={position} slot={slot} view={view} />
      ))}
    </ul>
  );
}

function WordSlot({ slot, view }: { readonly slot: Slot; readonly view: View }): ReactNode {
  const t = useText();
  const lang = wordLanguage(view.variant);
  if (slot.kind === "hidden") {
    return (
      <li className={clsx(styles.hidden, slot.clue && styles.hinted)}>
        <Article slot={slot} lang={lang} />
        <i style={{ "--letters": slot.length }} />
        <small aria-hidden="true">{slot.length}</small>
        <span className="for-screen-readers">{t("panel.hidden", { count: slot.length })}</span>
      </li>
    );
  }
  return (
    <li className={styles[slot.kind]}>
      <Article slot={slot} lang={lang} />
      <b lang={lang} translate="no">
        {inCapitals(slot)}
      </b>{" "}
      <WordPoints word={slot} />
    </li>
  );
}
