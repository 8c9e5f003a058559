import { type ReactNode, useState } from "react";
import { useBack } from "#web/frame/back.ts";
import { SeatLinks } from "#web/room/screens/SeatLinks.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { number8 } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { useMainMenu } from "../menu/useMainMenu.ts";
import { HouseRules } from "../setup/HouseRules.tsx";
import { useHouseRules } from "../setup/house-rules.ts";
import { KeepScore } from "../setup/KeepScore.tsx";
import { Fault, Terms } from "../setup/SetupBoard.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { NewcomerRow, useNewcomer } from "./Newcomer.tsx";
import styles from "./Online.module.css";
import { OnlineBoard, roomTheme } from "./theme.tsx";

/** Where a host chooses the house rules and opens a table. */
export function HostTable(): ReactNode {
  const t = useText();
  const house = useHouseRules();
  const [keepScore, setKeepScore] = useState(false);
  const { send, refusal, pending } = useSeatRequest(number8.id);
  const newcomer = useNewcomer({
    refusal,
    onSit: (host) => send("host", { ...host, keepScore, ...house }),
  });
  useBack(useMainMenu());

  return (
    <OnlineBoard title={t("online.host.title")} house={house}>
      <div className={styles.side}>
        <SeatLinks theme={roomTheme} />
        <p>{t("online.host.intro")}</p>
        <NewcomerRow newcomer={newcomer} />
      </div>
      <Terms>
        <HouseRules />
        <KeepScore checked={keepScore} onChange={setKeepScore} />
        <Fault>{newcomer.refusal && t.refusal(newcomer.refusal)}</Fault>
        <DonutButton aria-busy={pending} onClick={newcomer.sit}>
          {t("online.host.open")}
        </DonutButton>
      </Terms>
    </OnlineBoard>
  );
}
