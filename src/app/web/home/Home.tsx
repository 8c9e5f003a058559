import type { ReactNode } from "react";
import { Page } from "#web/frame/Page.tsx";
import type { GameBox } from "#web/game-box.ts";
import { useSiteText } from "../site-text.ts";
import { CarryOn } from "./CarryOn.tsx";
import den from "./den.svg";
import styles from "./Home.module.css";
import { ShelvedBox } from "./ShelvedBox.tsx";

/** A den, with the games on its shelf. */
export function Home({ boxes }: { readonly boxes: readonly GameBox[] }): ReactNode {
  const t = useSiteText();
  return (
    <Page colour="#1f4a4a" className={styles.den}>
      <header className={styles.sign}>
        <h1>{t("name")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <CarryOn boxes={boxes} />
      <nav aria-label={t("shelf")} className={styles.shelf}>
        {boxes.map((box) => (
          <ShelvedBox key={box.id} box={box} />
        ))}
      </nav>
      <footer className={styles.floor}>
        <img src={den} alt="" />
        <p>{t("promise")}</p>
      </footer>
    </Page>
  );
}
