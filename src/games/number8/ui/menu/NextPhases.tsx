import { type ReactNode, useEffect, useRef, useState } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { PhasesDialog } from "../phases/lazy.ts";
import { chooseList, useLists } from "../phases/lists.ts";
import styles from "./Bubble.module.css";

/** Says which phases the next game will use. `isNews` means that a link has just brought them. */
export function NextPhases({ isNews }: { readonly isNews: boolean }): ReactNode {
  const t = useText();
  const { name, phases } = useLists().chosen;
  const [choosing, setChoosing] = useState(false);
  const summary = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isNews) summary.current?.focus();
  }, [isNews]);

  function restoreStandard(): void {
    chooseList("standard");
    summary.current?.focus();
  }

  return (
    <section aria-label={t("menu.phases.title")} className={styles.bubble}>
      <button
        ref={summary}
        type="button"
        aria-haspopup="dialog"
        className={styles.summary}
        onClick={() => setChoosing(true)}
      >
        <Icon name="check" strokeWidth={3.4} />
        <span className={styles.words}>
          <b>{t(`phaseLists.list.${name}`)}</b> {t("menu.phases.next", { count: phases.length })}
        </span>
      </button>
      {name !== "standard" && (
        <button type="button" className={styles.restore} onClick={restoreStandard}>
          {t("menu.phases.standard")}
        </button>
      )}
      {choosing && <PhasesDialog onClose={() => setChoosing(false)} />}
    </section>
  );
}
