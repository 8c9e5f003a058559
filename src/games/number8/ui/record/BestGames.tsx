import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import styles from "./BestGames.module.css";
import { bestGames } from "./best-games.ts";
import { ownWinner } from "./played-games.ts";
import type { FinishedGame } from "./statistics.ts";

export function BestGames({ finished }: { readonly finished: readonly FinishedGame[] }): ReactNode {
  const t = useText();
  const best = bestGames(finished);
  if (best.length === 0) return null;
  return (
    <section aria-label={t("record.best.title")}>
      <h2>{t("record.best.title")}</h2>
      <dl className={styles.best}>
        {best.map(({ kind, count, game }) => (
          <div key={kind}>
            <dt>{t(`record.best.${kind}`)}</dt>
            <dd className={styles.figure}>{t(`record.best.figure.${kind}`, { count })}</dd>
            <dd className={styles.game}>
              {t("record.best.game", {
                name: ownWinner(game)?.name,
                count: game.phases,
                at: game.ending.at,
              })}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
