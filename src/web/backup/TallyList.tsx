import type { ReactNode } from "react";
import { useLanguage } from "../text/language.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./TallyList.module.css";
import type { Tally } from "./tally.ts";

export function TallyList({ tally }: { readonly tally: Tally }): ReactNode {
  const t = useSharedText();
  return (
    <ul className={styles.tally}>
      {tally.map(({ kind, count }) => (
        <li key={kind}>{t(`backup.tally.${kind}`, { count })}</li>
      ))}
    </ul>
  );
}

/** Says what an import leaves out, and why. Games get a sentence of their own, as they can wait. */
export function useLeftOutSentences(leftOut: Tally): string[] {
  const t = useSharedText();
  const language = useLanguage();
  const games = leftOut.find(({ kind }) => kind === "games");
  const others = leftOut
    .filter((each) => each !== games)
    .map(({ kind, count }) => t(`backup.tally.${kind}`, { count }).toLocaleLowerCase(language));
  const things = new Intl.ListFormat(language).format(others);
  return [
    ...(others.length > 0 ? [t("backup.import.differs", { things })] : []),
    ...(games ? [t("backup.import.leftOut", { count: games.count })] : []),
  ];
}
