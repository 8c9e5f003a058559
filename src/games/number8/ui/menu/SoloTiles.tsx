import type { ReactNode } from "react";
import { DayIcon } from "#web/controls/DayIcon.tsx";
import { useDailyProgress } from "#web/game-box.ts";
import { useToday } from "#web/state/local-time.ts";
import { useSharedText } from "#web/text/text.ts";
import { useText } from "../../text/text.ts";
import { dailyDeal } from "../today/results.ts";
import { useStarCount } from "../tour/tries.ts";
import styles from "./SoloTiles.module.css";

/** The two things to come back to alone, each with how far the player has got. */
export function SoloTiles({ onOpen }: { readonly onOpen: (path: string) => void }): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const today = useToday();
  const progress = useDailyProgress(dailyDeal, today);
  const stars = useStarCount();
  return (
    <div className={styles.tiles}>
      <button type="button" className={styles.today} onClick={() => onOpen(dailyDeal.path)}>
        <DayIcon date={today} isDone={progress === "done"} />
        <b>{t("box.daily")}</b>{" "}
        <small>{progress === "new" ? t("menu.oneRound") : shared(`home.today.${progress}`)}</small>
      </button>
      <button type="button" onClick={() => onOpen("/tour")}>
        <FoldedMap />
        <b>{t("menu.tour")}</b> <small>{t("menu.stars", { count: stars })}</small>
      </button>
    </div>
  );
}

function FoldedMap(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 32 32" className={styles.map}>
      <path d="m2 8 9-3 10 3 9-3v20l-9 3-10-3-9 3z" fill="var(--green)" />
      <path d="m11 5 10 3v20l-10-3z" fill="var(--yellow)" />
      <path d="M6 22c4-9 8 1 13-4" fill="none" strokeDasharray="0.1 4" />
      <path d="M23 18c-3-4-5-6-5-9a5 5 0 0 1 10 0c0 3-2 5-5 9z" fill="var(--red)" />
    </svg>
  );
}
