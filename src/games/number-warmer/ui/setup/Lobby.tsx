import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { NAME_LIMIT, playerName, tidyName } from "#engine/name.ts";
import type { Refusal } from "#engine/result.ts";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { parseWholeNumber } from "../../rules/guess.ts";
import { useText } from "../text.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import styles from "./Lobby.module.css";
import { lobbyChoices, lobbyName, setLobbyName } from "./lobby-choices.ts";
import { SetupScreen } from "./SetupScreen.tsx";
import { UnfinishedSeats } from "./UnfinishedSeats.tsx";
import { WayPicker } from "./WayPicker.tsx";

export function Lobby(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [choices, setChoices] = useSetting(lobbyChoices);
  const [way, setWay] = useState(choices.way);
  const [name, setName] = useState(lobbyName);
  const [typedId, setTypedId] = useState("");
  const [mistake, setMistake] = useState<Refusal>();
  const seatRequest = useSeatRequest();

  function start(): void {
    const gameId = parseWholeNumber(typedId);
    setMistake(undefined);
    setLobbyName(tidyName(name));
    if (!playerName.safeParse(name).success)
      setMistake({ code: "no-name", data: { most: NAME_LIMIT } });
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
      <label className={styles.field}>
        {t("lobby.name")}
        <input
          value={name}
          maxLength={NAME_LIMIT}
          autoComplete="nickname"
          dir="auto"
          onChange={({ target }) => {
            setName(target.value);
            setLobbyName(tidyName(target.value));
          }}
        />
      </label>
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
