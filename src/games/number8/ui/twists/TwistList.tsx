import type { ReactNode } from "react";
import { TWISTS } from "../../rules/twists.ts";
import { twistArt } from "../../theme/art.ts";
import styles from "./TwistList.module.css";
import { useTwistText } from "./text.ts";

/** Every event, as a section of the rules. */
export function TwistList(): ReactNode {
  const t = useTwistText();
  return (
    <>
      <h3>{t("title")}</h3>
      <p>{t("about")}</p>
      <ul className={styles.twists}>
        {TWISTS.map((twist) => (
          <li key={twist}>
            <img src={twistArt(twist)} alt="" width={72} height={54} />
            <b>{t(`twist.${twist}.name`)}</b> {t(`twist.${twist}.rule`)}
          </li>
        ))}
      </ul>
    </>
  );
}
