import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GameBox } from "#web/game-box.ts";
import styles from "./ShelvedBox.module.css";

export function ShelvedBox({ box }: { readonly box: GameBox }): ReactNode {
  const t = box.useText();
  return (
    <div className={styles.plank}>
      <Link href={`/${box.id}`} className={styles.box} style={{ "--cardboard": box.colour }}>
        <img src={box.lid} alt="" width={480} height={360} />
        <div className={styles.label}>
          <h2>{t("title")}</h2>
          <p>{t("blurb")}</p>
          <small>{t("players")}</small>
        </div>
      </Link>
    </div>
  );
}
