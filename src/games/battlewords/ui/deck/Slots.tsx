import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { Slot } from "../../rules/view.ts";
import { useText } from "../text/useText.ts";
import styles from "./Slots.module.css";

interface Props {
  readonly label: string;
  readonly slots: readonly Slot[];
}

/** The six words, two of a length to a line: underscores until each is known. */
export function Slots({ label, slots }: Props): ReactNode {
  return (
    <ul aria-label={label} className={styles.slots}>
      {slots.map((slot, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a hidden word has nothing but its position
        <li key={position} className={styles[slot.kind]}>
          <Entry slot={slot} />
        </li>
      ))}
    </ul>
  );
}

function Entry({ slot }: { readonly slot: Slot }): ReactNode {
  const t = useText();
  if (slot.kind === "hidden") {
    return (
      <>
        <b aria-hidden="true">{"_".repeat(slot.length)}</b>
        <span className="for-screen-readers">{t("panel.hidden", { count: slot.length })}</span>
      </>
    );
  }
  return (
    <>
      <b>{slot.word.text}</b>{" "}
      {slot.kind === "solved" ? (
        <small>{t("panel.points", { points: slot.points })}</small>
      ) : (
        <small role="img" aria-label={t("panel.missed")}>
          <Icon name="close" />
        </small>
      )}
    </>
  );
}
