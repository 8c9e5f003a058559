import clsx from "clsx";
import { type ReactNode, use } from "react";
import { makeInviteLink } from "../../room/invite.ts";
import { QrCode } from "../../share/Share.tsx";
import { useLanguage } from "../../text/language.ts";
import styles from "./HowToJoin.module.css";
import { WatchedRoomId } from "./TvFrame.tsx";
import { useText } from "./text/text.ts";

interface Props {
  readonly game: string;
  /** What a guest types on the home page. */
  readonly code?: number | string;
  readonly codeLabel: string;
  readonly invite?: string;
  readonly className?: string;
}

/** How to take a seat, large enough to follow from a sofa. An anonymous screen is not told. */
export function HowToJoin({ game, code, codeLabel, invite, className }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  const room = use(WatchedRoomId);
  return (
    <section className={clsx(styles.card, className)}>
      <h2>{t("join.title")}</h2>
      {code === undefined && !invite && <p className={styles.locked}>{t("join.locked")}</p>}
      {invite && (
        <div className={styles.scan}>
          <QrCode url={makeInviteLink(game, { room, invite }, language)} />
          <p>{t("join.scan")}</p>
        </div>
      )}
      {code !== undefined && (
        <div className={styles.type}>
          <p>
            {t("join.open")} <b translate="no">{location.host}</b> {t("join.type")}
          </p>
          <output translate="no" aria-label={codeLabel}>
            {code}
          </output>
        </div>
      )}
    </section>
  );
}
