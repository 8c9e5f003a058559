import type { ReactNode } from "react";
import { countStars, type Star } from "../../../tour/progress.ts";
import { StarIcon } from "../Stars.tsx";
import { useTourText } from "../text/text.ts";
import styles from "./StarCount.module.css";

/** How many of some stars are earned, as in "7/18". */
export function StarCount({ stars }: { readonly stars: readonly Star[] }): ReactNode {
  const t = useTourText();
  const count = countStars(stars);
  return (
    <span role="img" aria-label={t("map.stars", count)} className={styles.count}>
      <StarIcon isEarned />
      <b>{count.stars}</b>
      {`/${count.most}`}
    </span>
  );
}
