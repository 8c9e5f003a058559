import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "#web/controls/Icon.tsx";
import type { GameBox } from "#web/game-box.ts";
import { useLanguage } from "#web/text/language.ts";
import styles from "./ShelvedBox.module.css";

interface Props {
  readonly box: GameBox;
  /** Why it cannot be played at the moment. It still opens, in case that has changed. */
  readonly obstacle?: string;
}

export function ShelvedBox({ box, obstacle }: Props): ReactNode {
  const { title, blurb, players } = box.words[useLanguage()];
  return (
    <div className={styles.plank}>
      <Link href={`/${box.id}`} className={styles.box} style={{ "--cardboard": box.colour }}>
        <img src={box.lid} alt="" width={480} height={360} />
        <div className={styles.label}>
          <h2>{title}</h2>
          <p>{blurb}</p>
          {obstacle ? (
            <small className={styles.obstacle}>
              <Icon name="warning" />
              {obstacle}
            </small>
          ) : (
            <small>{players}</small>
          )}
        </div>
      </Link>
    </div>
  );
}
