import type { ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../../text/text.ts";
import { Card } from "./Card.tsx";
import styles from "./Refused.module.css";
import { useNormalGame } from "./useNormalGame.ts";

/** Those that asking again at once cannot change. */
const FINAL = ["no-such-challenge", "no-such-date", "not-yet"] as const;

interface Props {
  readonly refusal: Refusal;
  readonly onRetry?: () => void;
}

/** Why there is no game to show, and the way to one that needs no server. */
export function Refused({ refusal, onRetry }: Props): ReactNode {
  const t = useText();
  const leave = useNormalGame();
  const final = FINAL.find((code) => code === refusal.code);
  return (
    <Card>
      <svg aria-hidden="true" viewBox="0 0 120 84" className={styles.buoy}>
        <g>
          <path d="M44 66 52 26h16l8 40M48 46h24M40 66h40l-4 12H44zM60 26v-5" />
          <circle cx="60" cy="15" r="6" />
          <path d="M46 9a16 16 0 0 0 0 12M74 9a16 16 0 0 1 0 12" />
        </g>
        <path d="M4 76q7-7 14 0t14 0 14 0 14 0 14 0 14 0 14 0 14 0" />
      </svg>
      <h2>
        {t(`contest.refused.${final ?? (refusal.code === "no-server" ? "no-server" : "other")}`)}
      </h2>
      <p role="alert">{t.refusal(refusal)}</p>
      {!final && onRetry && <Button onClick={onRetry}>{t("contest.retry")}</Button>}
      <Button primary onClick={leave}>
        {t("contest.normalGame")}
      </Button>
    </Card>
  );
}
