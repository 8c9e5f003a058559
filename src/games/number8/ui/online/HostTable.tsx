import { type ReactNode, useState } from "react";
import { useRouter } from "wouter";
import { useBack } from "#web/frame/back.ts";
import { useSeatAsking } from "#web/room/useSeatAsking.ts";
import { heldSeats } from "#web/saved/seats.ts";
import { useWatched } from "#web/watched.ts";
import { number8 } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { DonutButton } from "../DonutButton.tsx";
import { HouseRules } from "../setup/HouseRules.tsx";
import { useHouseRules } from "../setup/house-rules.ts";
import { KeepScore } from "../setup/KeepScore.tsx";
import { Fault, SetupBoard, Terms } from "../setup/SetupBoard.tsx";
import { NewcomerRow } from "./NewcomerRow.tsx";
import styles from "./Online.module.css";
import { OwnSeats } from "./OwnSeats.tsx";
import { useMainMenu } from "./useMainMenu.ts";
import { useNewcomer } from "./useNewcomer.ts";

export function HostTable(): ReactNode {
  const t = useText();
  const toMainMenu = useMainMenu();
  const { base } = useRouter();
  const newcomer = useNewcomer();
  const house = useHouseRules();
  const seats = useWatched(heldSeats).filter(({ game }) => game === number8.id);
  const { ask, refusal, pending } = useSeatAsking(number8.id);
  const [keepScore, setKeepScore] = useState(false);
  useBack(toMainMenu);

  function open(): void {
    const host = newcomer.introduce();
    if (host) void ask("host", { ...host, keepScore, ...house });
  }

  return (
    <SetupBoard
      narrow
      title={t("online.host.title")}
      back={t("online.mainMenu")}
      onBack={toMainMenu}
      house={house}
    >
      <div className={styles.side}>
        <OwnSeats seats={seats} />
        <p>{t("online.host.intro")}</p>
        <NewcomerRow newcomer={newcomer} onEnter={open} />
      </div>
      <Terms>
        <HouseRules home={base} />
        <KeepScore checked={keepScore} onChange={setKeepScore} />
        <Fault>{newcomer.nameless ? t("online.nameless") : refusal && t.refusal(refusal)}</Fault>
        <DonutButton aria-busy={pending} onClick={open}>
          {t("online.host.open")}
        </DonutButton>
      </Terms>
    </SetupBoard>
  );
}
