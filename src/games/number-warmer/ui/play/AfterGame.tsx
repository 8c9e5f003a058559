import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../../text/text.ts";
import styles from "./AfterGame.module.css";

interface Props {
  /** Whether the centre box shows the history in place of the celebration. */
  readonly lookingBack: boolean;
  readonly onLookBack: (lookingBack: boolean) => void;
  readonly onReview: () => void;
}

/** The two ways to look back over a finished game. */
export function AfterGame({ lookingBack, onLookBack, onReview }: Props): ReactNode {
  const t = useText();
  return (
    <div className={styles.after}>
      <Button onClick={() => onLookBack(!lookingBack)}>
        {t(lookingBack ? "end.result" : "end.history")}
      </Button>
      <Button className={styles.review} onClick={onReview}>
        {t("end.review")}
      </Button>
    </div>
  );
}
