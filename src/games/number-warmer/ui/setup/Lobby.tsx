import { type ReactNode, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { NameField } from "#web/controls/NameField.tsx";
import { Toggle } from "#web/controls/Toggle.tsx";
import { TableLinks } from "#web/room/screens/SeatLinks.tsx";
import { NO_NAME, useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useLanguage } from "#web/text/language.ts";
import { label } from "../../label.ts";
import { parseWholeNumber } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { lobbyPlayer, playerAgainstAi, setLobbyName, useLobbyName } from "../lobby.ts";
import { Robot } from "../room/Player.tsx";
import { roomTheme } from "../room/theme.tsx";
import { lobbyChoices, WAYS_TO_PLAY, type WayToPlay } from "../settings.ts";
import { ID_QUERY } from "./game-id.ts";
import styles from "./Lobby.module.css";
import { type AiRival, QuickGame, useUsualRival } from "./QuickGame.tsx";
import { SetupScreen, Tile } from "./SetupScreen.tsx";

export function Lobby(): ReactNode {
  const givenId = useSearchParams()[0].get(ID_QUERY);
  return <LobbyForm key={givenId} givenId={givenId} />;
}

/** `givenId` is a game ID that was typed in the code box. */
function LobbyForm({ givenId }: { readonly givenId: string | null }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const [choices, setChoices] = useSetting(lobbyChoices);
  const [way, setWay] = useState(givenId === null ? choices.way : "join");
  const [typedId, setTypedId] = useState(givenId ?? "");
  const [mistake, setMistake] = useState<Refusal>();
  const seatRequest = useSeatRequest(label.id);
  const quickGame = useSeatRequest(label.id);
  const name = useLobbyName();
  const language = useLanguage();
  const rival = useUsualRival();

  function startAgainst(ai: AiRival): void {
    const opponent =
      ai.kind === "sparky" ? { opponent: ai.kind, level: ai.level } : { opponent: ai.model };
    setMistake(undefined);
    void quickGame.send("ai", { ...playerAgainstAi(), ...opponent, language });
  }

  function start(): void {
    const gameId = parseWholeNumber(typedId);
    setMistake(undefined);
    if (!name && way !== "ai") setMistake(NO_NAME.refusal);
    else if (way !== "join") navigate(`/${way}`);
    else if (gameId === undefined) setMistake({ code: "not-an-id" });
    else void seatRequest.send("join", { ...lobbyPlayer(), gameId });
  }

  return (
    <SetupScreen
      refusal={mistake ?? (way === "join" ? seatRequest.refusal : undefined) ?? quickGame.refusal}
      pending={seatRequest.pending}
      onStart={start}
      smallLogo={rival !== undefined}
      shortcut={
        rival &&
        givenId === null && (
          <QuickGame
            rival={rival}
            pending={quickGame.pending}
            onStart={() => startAgainst(rival)}
          />
        )
      }
      otherAction={<Button onClick={() => navigate("/record")}>{t("record.title")}</Button>}
      footer={<TableLinks theme={roomTheme} />}
    >
      <NameField
        className={styles.field}
        placeholder={way === "ai" ? t("lobby.optional") : undefined}
        value={name}
        onChange={setLobbyName}
      />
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

const PICTURES: Record<WayToPlay, ReactNode> = {
  host: (
    <svg aria-hidden="true" viewBox="0 0 64 64">
      <path d="M12 30v28h40V30L32 12z" fill="#ffffff" />
      <path d="M3 31 32 5l29 26-6 6-23-20L9 37z" fill="#ff7a52" />
      <path d="M25 58V43a7 7 0 0 1 14 0v15z" fill="#9fd8ff" />
    </svg>
  ),
  join: (
    <svg aria-hidden="true" viewBox="0 0 64 64">
      <g transform="rotate(-12 32 32)">
        <path d="M4 15h56v11a6 6 0 0 0 0 12v11H4V38a6 6 0 0 0 0-12z" fill="#9fd8ff" />
        <path d="m29 23-3 18m12-18-3 18M23 28h19m-20 8h19" />
      </g>
    </svg>
  ),
  ai: <Robot />,
};

interface WayPickerProps {
  readonly way: WayToPlay;
  readonly onChange: (way: WayToPlay) => void;
}

function WayPicker({ way, onChange }: WayPickerProps): ReactNode {
  const t = useText();
  return (
    <fieldset className={styles.ways}>
      <legend className="for-screen-readers">{t("lobby.how")}</legend>
      {WAYS_TO_PLAY.map((each) => (
        <Tile
          key={each}
          name="way"
          className={styles.way}
          checked={each === way}
          onChange={() => onChange(each)}
        >
          {PICTURES[each]}
          {t(`lobby.${each}`)}
        </Tile>
      ))}
    </fieldset>
  );
}
