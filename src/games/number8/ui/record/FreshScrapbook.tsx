import type { ReactNode } from "react";
import { figureArt } from "../../theme/art.ts";
import styles from "./FreshScrapbook.module.css";
import { useRecordText } from "./text.ts";

/** In place of the figures, until a round has been played. */
export function FreshScrapbook(): ReactNode {
  const t = useRecordText();
  return (
    <div className={styles.fresh}>
      <img src={figureArt("marge")} alt="" width={300} height={370} />
      <section>
        <h2>{t("empty.title")}</h2>
        <p>{t("empty.body")}</p>
      </section>
    </div>
  );
}
