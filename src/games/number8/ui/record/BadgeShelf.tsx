import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { badgeArt } from "../../theme/art.ts";
import styles from "./BadgeShelf.module.css";
import { useBadgeText } from "./badge-text.ts";
import { BADGES, earnedAt } from "./badges.ts";
import type { PlayedGame } from "./played-games.ts";
import { useRecordText } from "./text.ts";

/** All the badges, earned or not, each with how it is earned. */
export function BadgeShelf({ games }: { readonly games: readonly PlayedGame[] }): ReactNode {
  const t = useRecordText();
  const words = useBadgeText();
  const shelf = BADGES.map((badge) => ({ badge, at: earnedAt(games, badge) }));
  const earned = shelf.filter(({ at }) => at !== undefined).length;
  return (
    <section aria-label={t("badges.title")} className={styles.shelf}>
      <h2>
        {t("badges.title")} <small>{t("badges.count", { earned, total: shelf.length })}</small>
      </h2>
      <ul>
        {shelf.map(({ badge, at }) => (
          <li key={badge} data-earned={at !== undefined}>
            <img src={badgeArt(badge)} alt="" width={128} height={128} />
            <h3>{words(`badge.${badge}.name`)}</h3>
            <p>{words(`badge.${badge}.how`)}</p>
            {at === undefined ? (
              <p className="for-screen-readers">{t("badges.unearned")}</p>
            ) : (
              <p className={styles.day}>
                <Icon name="check" />
                {t("badges.earned", { at })}
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
