import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { NameField } from "#web/controls/NameField.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { SeatLinks } from "#web/room/screens/SeatLinks.tsx";
import { NO_NAME, useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useSetting } from "#web/saved/setting.ts";
import { label } from "../../label.ts";
import { parseWholeNumber } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { roomTheme } from "../room/theme.tsx";
import styles from "./Lobby.module.css";
import { lobbyChoices, lobbyPlayer, setLobbyName, useLobbyName } from "./lobby-choices.ts";
import { SetupScreen } from "./SetupScreen.tsx";
import { WayPicker } from "./WayPicker.tsx";

export function Lobby(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [choices, setChoices] = useSetting(lobbyChoices);
  const [way, setWay] = useState(choices.way);
  const [typedId, setTypedId] = useState("");
  const [mistake, setMistake] = useState<Refusal>();
  const seatRequest = useSeatRequest(label.id);
  const name = useLobbyName();

  function start(): void {
    const gameId = parseWholeNumber(typedId);
    setMistake(undefined);
    if (!name) setMistake(NO_NAME.refusal);
    else if (way !== "join") navigate(`/${way}`);
    else if (gameId === undefined) setMistake({ code: "not-an-id" });
    else void seatRequest.send("join", { ...lobbyPlayer(), gameId });
  }

  return (
    <SetupScreen
      refusal={mistake ?? (way === "join" ? seatRequest.refusal : undefined)}
      pending={seatRequest.pending}
      onStart={start}
      footer={<SeatLinks theme={roomTheme} />}
    >
      <NameField className={styles.field} value={name} onChange={setLobbyName} />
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
          {t.room("code.label")}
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
