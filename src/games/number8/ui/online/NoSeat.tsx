import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { figureArt } from "../../theme/art.ts";
import { SetupBoard, Terms } from "../setup/SetupBoard.tsx";
import styles from "./Online.module.css";
import { useMainMenu } from "./useMainMenu.ts";

interface Props {
  readonly reason: string;
  /** The server has not answered, so there may well be a seat. */
  readonly outage?: boolean;
  /** What can be done instead. */
  readonly children?: ReactNode;
}

export function NoSeat({ reason, outage, children }: Props): ReactNode {
  const t = useText();
  const toMainMenu = useMainMenu();
  return (
    <SetupBoard
      narrow
      title={t(outage ? "online.lost.outage" : "online.lost.title")}
      back={t("online.mainMenu")}
      onBack={toMainMenu}
    >
      <img src={figureArt("wiggum")} alt="" className={styles.doorman} />
      <Terms>
        <p role="alert" className={styles.reason}>
          {reason}
        </p>
        {children}
      </Terms>
    </SetupBoard>
  );
}
