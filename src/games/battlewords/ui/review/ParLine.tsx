import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import { parInBackground } from "../../review/worker-client.ts";
import { useText } from "../../text/text.ts";
import { analyse, type Reviewed } from "./analysis.ts";
import styles from "./ParLine.module.css";

export const ROBOT =
  "M5.5 8.5h13v10.5h-13zM12 8.5V5m0-.5v.1M9.3 12.5v.6m5.4-.6v.6M10 16h4M2.7 12.5v3m18.6-3v3";

interface Props {
  readonly reviewed: Reviewed;
  readonly onReview: () => void;
}

/** For the ending: par, and the way to the review. It is one size with par, without, or waiting. */
export function ParLine({ reviewed, onReview }: Props): ReactNode {
  const t = useText();
  const { answer } = useRequestOnMount(() => analyse(reviewed, parInBackground));
  return (
    <div className={styles.par}>
      <Icon path={ROBOT} size="1.9rem" strokeWidth={1.9} />
      <p aria-live="polite">
        {answer?.ok ? (
          <>
            <b>{t("par.score", { score: answer.value.facts.score })}</b> {t("par.meaning")}
          </>
        ) : (
          t("par.invitation")
        )}
      </p>
      <Button aria-haspopup="dialog" onClick={onReview}>
        {t("par.review")}
      </Button>
    </div>
  );
}
