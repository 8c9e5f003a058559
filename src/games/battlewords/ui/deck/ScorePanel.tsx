import type { ReactNode } from "react";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LogbookButton } from "./LogbookButton.tsx";
import styles from "./ScorePanel.module.css";
import { Slots } from "./Slots.tsx";
import { Timer } from "./Timer.tsx";
import { WrongGuesses } from "./WrongGuesses.tsx";

export function ScorePanel({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  return (
    <div className={styles.mount}>
      <div className={styles.panel}>
        <dl className={styles.gauges}>
          <div>
            <dt>{t("panel.score")}</dt>
            <dd key={view.score} className={styles.score}>
              {view.score}
            </dd>
          </div>
          <div>
            <dt>{t("panel.time")}</dt>
            <dd>
              <Timer clock={view.clock} />
            </dd>
          </div>
        </dl>
        <Slots view={view} />
        <WrongGuesses view={view} />
      </div>
      <LogbookButton view={view} />
    </div>
  );
}
