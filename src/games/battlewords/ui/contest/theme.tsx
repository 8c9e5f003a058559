import type { ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { NoRoom } from "#web/room/screens/NoRoom.tsx";
import type { NoRoomPageProps, RoomTheme } from "#web/room/screens/theme.ts";
import { useText } from "../../text/text.ts";
import { useNormalGame } from "./address.ts";
import { Card } from "./Card.tsx";
import styles from "./theme.module.css";

/** Its pages go inside a `ThemedPage`. */
export const roomTheme: RoomTheme = {
  game: "battlewords",
  useText,
  className: styles.room,
  Loading: FirstPaint,
  NoRoomPage,
};

/** It offers a normal game, which needs no server. */
function NoRoomPage({ title, isFinal, children }: NoRoomPageProps): ReactNode {
  const t = useText();
  const leave = useNormalGame();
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
      <h2>{title}</h2>
      {children}
      <Button primary={isFinal} onClick={leave}>
        {t("contest.normalGame")}
      </Button>
    </Card>
  );
}

/** The refusals that asking again at once cannot change. */
const FINAL = ["no-such-challenge", "no-such-date"] as const;

interface Props {
  readonly refusal: Refusal;
  readonly onRetry: () => void;
}

/** Why a challenge or a daily did not open. */
export function NoContest({ refusal, onRetry }: Props): ReactNode {
  const t = useText();
  const final = FINAL.find((code) => code === refusal.code);
  const title = final ?? (refusal.code === "no-server" ? "no-server" : "other");
  return (
    <NoRoom
      theme={roomTheme}
      title={t(`contest.refused.${title}`)}
      reason={t.refusal(refusal)}
      onRetry={final ? undefined : onRetry}
    />
  );
}
