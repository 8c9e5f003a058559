import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useBack } from "#web/frame/back.ts";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import type { NoRoomPageProps, RoomTheme } from "#web/room/screens/theme.ts";
import { number8 } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { figureArt } from "../../theme/art.ts";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { SetupBoard, SetupControls } from "../setup/SetupBoard.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./Online.module.css";
import theme from "./theme.module.css";

export const roomTheme: RoomTheme = {
  game: number8.id,
  useText,
  className: theme.room,
  Loading,
  NoRoomPage,
  MainButton: DonutButton,
};

/** From a seat's address, Back leads to the main menu. From an invite link, it leaves the site. */
function useBackFromSeat(): void {
  const [path] = useLocation();
  const toMainMenu = useMainMenu();
  useBack(path.startsWith("/join") ? undefined : toMainMenu);
}

function Loading(): ReactNode {
  useBackFromSeat();
  return <FirstPaint />;
}

function NoRoomPage({ title, isFinal, children }: NoRoomPageProps): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  useBackFromSeat();
  return (
    <SetupBoard narrow title={title}>
      <img src={figureArt("wiggum")} alt="" className={styles.noRoomFigure} />
      <SetupControls>
        {children}
        {isFinal && (
          <DonutButton onClick={() => navigate("/online", { replace: true })}>
            {t("online.join.own")}
          </DonutButton>
        )}
      </SetupControls>
    </SetupBoard>
  );
}
