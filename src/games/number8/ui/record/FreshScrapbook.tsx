import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { figureArt } from "../../theme/art.ts";
import styles from "./FreshScrapbook.module.css";

/** In place of the figures, until a round has been played. */
export function FreshScrapbook(): ReactNode {
  const t = useText();
  return (
    <div className={styles.fresh}>
      <img src={figureArt("marge")} alt="" width={300} height={370} />
      <section>
        <h2>{t("record.empty.title")}</h2>
        <p>{t("record.empty.body")}</p>
      </section>
    </div>
  );
}
