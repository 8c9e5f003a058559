import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "#web/controls/Button.tsx";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import type { NoRoomPageProps, RoomTheme } from "#web/room/screens/theme.ts";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import { LOBBY } from "../lobby.ts";
import { SkyPage } from "../SkyPage.tsx";
import { Thermometer } from "../Thermometer.tsx";
import styles from "./theme.module.css";

const COLD = -0.7;

export const roomTheme: RoomTheme = {
  game: label.id,
  useText,
  className: styles.room,
  Loading: FirstPaint,
  NoRoomPage,
  asksInSlot: true,
};

function NoRoomPage({ title, isFinal, children }: NoRoomPageProps): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  return (
    <SkyPage warmth={COLD} title={title} className={styles.screen}>
      <Thermometer warmth={COLD} className={styles.mascot} />
      <div className={styles.card}>
        <h1 tabIndex={-1}>{title}</h1>
        {children}
        <Button primary={isFinal} onClick={() => navigate(LOBBY, { replace: true })}>
          {t("toLobby")}
        </Button>
      </div>
    </SkyPage>
  );
}
