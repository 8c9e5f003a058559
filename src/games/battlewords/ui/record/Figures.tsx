import type { ReactNode } from "react";
import { useLanguage } from "#web/text/language.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import styles from "./Figures.module.css";
import type { Statistics } from "./players.ts";

export function Figures({ played, average, best, fastest }: Statistics): ReactNode {
  const t = useText();
  const language = useLanguage();
  const figures = [
    ["played", played.toLocaleString(language)],
    ["average", average?.toLocaleString(language, { maximumFractionDigits: 1 })],
    ["best", best],
    ["fastest", fastest === undefined ? undefined : stopwatch(fastest)],
  ] as const;
  return (
    <dl className={styles.figures}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{t(`record.figure.${name}`)}</dt>
          <dd>{value ?? t("record.figure.none")}</dd>
        </div>
      ))}
    </dl>
  );
}
