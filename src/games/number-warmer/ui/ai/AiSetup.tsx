import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Choice } from "#web/controls/Choice.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useLanguage } from "#web/text/language.ts";
import { label } from "../../label.ts";
import { LEVELS, OPPONENTS, type Opponent } from "../../opponents.ts";
import { useText } from "../../text/text.ts";
import { LOBBY } from "../lobby-path.ts";
import { lobbyPlayer } from "../setup/lobby-choices.ts";
import { SetupScreen } from "../setup/SetupScreen.tsx";
import styles from "./AiSetup.module.css";
import { OpponentTile } from "./OpponentTile.tsx";
import { chosenOpponent } from "./settings.ts";
import { useRoster } from "./useRoster.ts";

export function AiSetup(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { refusal, pending, send } = useSeatRequest(label.id);
  const [{ opponent: wanted, level }, choose] = useSetting(chosenOpponent);
  const language = useLanguage();
  const { rerouted, ...models } = useRoster();
  const standings = { sparky: "ready" as const, ...models };
  // Last time's model stays chosen while it is checked, so that the choice does not flicker.
  const opponent: Opponent = ["ready", "checking"].includes(standings[wanted]) ? wanted : "sparky";

  return (
    <SetupScreen
      roomy
      title={t("ai.setup.title")}
      refusal={refusal}
      pending={pending}
      onStart={() => send("ai", { ...lobbyPlayer(), opponent, level, language })}
      onBack={() => navigate(LOBBY)}
    >
      <fieldset aria-label={t("ai.setup.title")} className={styles.opponents}>
        {OPPONENTS.map((each) => (
          <OpponentTile
            key={each}
            opponent={each}
            standing={standings[each]}
            rerouted={rerouted.includes(each)}
            checked={each === opponent}
            onChoose={() => choose({ opponent: each, level })}
          />
        ))}
      </fieldset>
      <div className={styles.details}>
        <div inert={opponent !== "sparky"}>
          <Choice
            label={t("ai.setup.level")}
            options={LEVELS.map((value) => ({ value, label: t(`ai.level.${value}`) }))}
            value={level}
            onChange={(level) => choose({ opponent, level })}
            hint={t(`ai.character.${level}`)}
          />
        </div>
        <p aria-live="polite" className={styles.sent}>
          {opponent !== "sparky" &&
            standings[opponent] === "ready" &&
            t(`ai.setup.sent.${rerouted.includes(opponent) ? "rerouted" : opponent}`)}
        </p>
      </div>
    </SetupScreen>
  );
}
