import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { parseWholeNumber } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import styles from "./Lobby.module.css";
import { checkLobbyName, lobbyChoices } from "./lobby-choices.ts";
import { NameField } from "./NameField.tsx";
import { SetupScreen } from "./SetupScreen.tsx";
import { UnfinishedSeats } from "./UnfinishedSeats.tsx";
import { WayPicker } from "./WayPicker.tsx";

export function Lobby(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [choices, setChoices] = useSetting(lobbyChoices);
  const [way, setWay] = useState(choices.way);
  const [typedId, setTypedId] = useState("");
  const [mistake, setMistake] = useState<Refusal>();
  const seatRequest = useSeatRequest();

  function start(): void {
    const gameId = parseWholeNumber(typedId);
    const nameless = checkLobbyName();
    setMistake(undefined);
    if (nameless) setMistake(nameless);
    else if (way !== "join") navigate(`/${way}`);
    else if (gameId === undefined) setMistake({ code: "not-an-id" });
    else void seatRequest.ask({ route: "join", gameId });
  }

  return (
    <SetupScreen
      refusal={mistake ?? (way === "join" ? seatRequest.refusal : undefined)}
      pending={seatRequest.pending}
      onStart={start}
      footer={<UnfinishedSeats />}
    >
      <NameField />
      <WayPicker
        way={way}
        onChange={(chosen) => {
          setWay(chosen);
          setChoices({ ...choices, way: chosen });
          setMistake(undefined);
        }}
      />
      {way === "join" && (
        <label className={styles.field}>
          {t("gameId")}
          <input
            value={typedId}
            inputMode="numeric"
            autoComplete="off"
            placeholder={t("lobby.gameIdHint")}
            onChange={({ target }) => setTypedId(target.value)}
          />
        </label>
      )}
      <Toggle
        label={t("lobby.tricky")}
        hint={t(way === "join" ? "lobby.trickyHostsChoice" : "lobby.trickyHint")}
        checked={choices.tricky}
        onChange={(tricky) => setChoices({ way, tricky })}
      />
    </SetupScreen>
  );
}
