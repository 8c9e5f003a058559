import { type ReactNode, useRef, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../../text/text.ts";
import styles from "./PastGames.module.css";
import { ResultList } from "./ResultList.tsx";
import type { GameResult } from "./results.ts";

const AT_A_TIME = 50;

export function PastGames({ games }: { readonly games: readonly GameResult[] }): ReactNode {
  const t = useText();
  const [shown, setShown] = useState(AT_A_TIME);
  const section = useRef<HTMLElement>(null);

  function showMore(): void {
    // The button goes with the last batch, and would take the focus with it.
    if (shown + AT_A_TIME >= games.length) section.current?.focus({ preventScroll: true });
    setShown(shown + AT_A_TIME);
  }

  return (
    <section ref={section} tabIndex={-1} className={styles.past}>
      <h3>{t("record.history.title")}</h3>
      <ResultList label={t("record.history.title")} results={games.slice(0, shown)} order="date" />
      {shown < games.length && <Button onClick={showMore}>{t("record.history.more")}</Button>}
    </section>
  );
}
