import type { ReactNode } from "react";
import { TWISTS } from "../../rules/twists.ts";
import { useText } from "../../text/text.ts";
import { twistArt } from "../../theme/art.ts";
import styles from "./TwistList.module.css";

/** Every event, as a section of the rules. */
export function TwistList(): ReactNode {
  const t = useText();
  return (
    <>
      <h3>{t("twists.title")}</h3>
      <p>{t("twists.about")}</p>
      <ul className={styles.twists}>
        {TWISTS.map((twist) => (
          <li key={twist}>
            <img src={twistArt(twist)} alt="" width={72} height={54} />
            <b>{t(`twists.twist.${twist}.name`)}</b> {t(`twists.twist.${twist}.rule`)}
          </li>
        ))}
      </ul>
    </>
  );
}
