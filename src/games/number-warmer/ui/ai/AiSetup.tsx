import type { ReactNode } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { callApi } from "#web/room/api.ts";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import { useLanguage } from "#web/text/language.ts";
import { label } from "../../label.ts";
import { LEVELS, type Model, OPPONENTS, type Opponent, type Roster } from "../../opponents.ts";
import { useText } from "../../text/text.ts";
import { lobbyPlayer } from "../lobby.ts";
import { Robot } from "../room/Player.tsx";
import { chosenOpponent } from "../settings.ts";
import { SetupScreen, Tile } from "../setup/SetupScreen.tsx";
import styles from "./AiSetup.module.css";

export function AiSetup(): ReactNode {
  const t = useText();
  const { refusal, pending, send } = useSeatRequest(label.id);
  const [{ opponent: wanted, level }, choose] = useSetting(chosenOpponent);
  const language = useLanguage();
  const { rerouted, ...models } = useRoster();
  const availability = { sparky: "ready" as const, ...models };
  // Last time's model stays chosen while it is checked, so that the choice does not flicker.
  const opponent: Opponent = ["ready", "checking"].includes(availability[wanted])
    ? wanted
    : "sparky";

  function describe(each: Opponent): string {
    const state = availability[each];
    if (state !== "ready") return t(`ai.setup.${state}`);
    return t(`ai.setup.about.${rerouted.includes(each) ? "rerouted" : each}`);
  }

  return (
    <SetupScreen
      smallLogo
      title={t("ai.setup.title")}
      refusal={refusal}
      pending={pending}
      onStart={() => send("ai", { ...lobbyPlayer(), opponent, level, language })}
    >
      <fieldset aria-label={t("ai.setup.title")} className={styles.opponents}>
        {OPPONENTS.map((each) => (
          <Tile
            key={each}
            name="opponent"
            className={styles.opponent}
            checked={each === opponent}
            disabled={availability[each] !== "ready" && each !== opponent}
            onChange={() => choose({ opponent: each, level })}
          >
            <Robot opponent={each} />
            <b>{t(`ai.name.${each}`)}</b> <small>{describe(each)}</small>
          </Tile>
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
            availability[opponent] === "ready" &&
            t(`ai.setup.sent.${rerouted.includes(opponent) ? "rerouted" : opponent}`)}
        </p>
      </div>
    </SetupScreen>
  );
}

interface KnownRoster extends Record<Model, Roster[Model] | "checking" | "unknown"> {
  readonly rerouted: readonly Opponent[];
}

/** Asks the server, once, which models can be played. */
function useRoster(): KnownRoster {
  const { answer } = useRequestOnMount(() => callApi<Roster>(label.id, "opponents", {}));
  if (answer?.ok) return answer.value;
  const state = answer ? "unknown" : "checking";
  return { chatty: state, claude: state, rerouted: [] };
}
