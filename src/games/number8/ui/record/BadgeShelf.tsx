import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { useText } from "../../text/text.ts";
import { badgeArt } from "../../theme/art.ts";
import styles from "./BadgeShelf.module.css";
import { BADGES, earnedAt } from "./badges.ts";
import type { PlayedGame } from "./played-games.ts";

/** All the badges, earned or not, each with how it is earned. */
export function BadgeShelf({ games }: { readonly games: readonly PlayedGame[] }): ReactNode {
  const t = useText();
  const shelf = BADGES.map((badge) => ({ badge, at: earnedAt(games, badge) }));
  const earned = shelf.filter(({ at }) => at !== undefined).length;
  return (
    <section aria-label={t("record.badges.title")} className={styles.shelf}>
      <h2>
        {t("record.badges.title")}{" "}
        <small>{t("record.badges.count", { earned, total: shelf.length })}</small>
      </h2>
      <ul>
        {shelf.map(({ badge, at }) => (
          <li key={badge} data-earned={at !== undefined}>
            <img src={badgeArt(badge)} alt="" width={128} height={128} />
            <h3>{t(`badges.badge.${badge}.name`)}</h3>
            <p>{t(`badges.badge.${badge}.how`)}</p>
            {at === undefined ? (
              <p className="for-screen-readers">{t("record.badges.unearned")}</p>
            ) : (
              <p className={styles.day}>
                <Icon name="check" />
                {t("record.badges.earned", { at })}
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
