import clsx from "clsx";
import { type ReactNode, use } from "react";
import { makeInviteLink } from "../../room/invite.ts";
import { QrCode } from "../../share/Share.tsx";
import { useSharedText } from "../../text/text.ts";
import styles from "./HowToJoin.module.css";
import { WatchedRoomId } from "./TvFrame.tsx";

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
  const t = useSharedText();
  const room = use(WatchedRoomId);
  return (
    <section className={clsx(styles.card, className)}>
      <h2>{t("watch.join.title")}</h2>
      {code === undefined && !invite && <p className={styles.locked}>{t("watch.join.locked")}</p>}
      {invite && (
        <div className={styles.scan}>
          <QrCode url={makeInviteLink(game, { room, invite })} />
          <p>{t("watch.join.scan")}</p>
        </div>
      )}
      {code !== undefined && (
        <div className={styles.type}>
          <p>
            {t("watch.join.open")} <b translate="no">{location.host}</b> {t("watch.join.type")}
          </p>
          <output translate="no" aria-label={codeLabel}>
            {code}
          </output>
        </div>
      )}
    </section>
  );
}
