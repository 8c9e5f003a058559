import { type ReactNode, useId } from "react";
import { RadioTile } from "#web/controls/RadioTile.tsx";
import { callApi } from "#web/room/api.ts";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useRequestOnMount } from "#web/state/useRequest.ts";
import { useLanguage } from "#web/text/language.ts";
import { label } from "../../label.ts";
import {
  LEVELS,
  type Level,
  MODELS,
  type Model,
  OPPONENTS,
  type Opponent,
  type Roster,
} from "../../opponents.ts";
import { useText } from "../../text/text.ts";
import { playerAgainstAi } from "../lobby.ts";
import { LeadBadge } from "../record/Lead.tsx";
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
  const offered = OPPONENTS.filter((each) => availability[each] === "ready" || each === opponent);

  function describe(each: Opponent): string {
    const state = availability[each];
    if (state !== "ready") return t(`ai.setup.${state}`);
    return t(`ai.setup.about.${rerouted.includes(each) ? "rerouted" : each}`);
  }

  function start(): void {
    void send("ai", { ...playerAgainstAi(), opponent, level, language });
  }

  return (
    <SetupScreen
      smallLogo
      title={t("ai.setup.title")}
      refusal={refusal}
      pending={pending}
      onStart={start}
    >
      <fieldset aria-label={t("ai.setup.title")} className={styles.opponents}>
        {offered.map((each) => (
          <Tile
            key={each}
            name="opponent"
            className={styles.opponent}
            checked={each === opponent}
            onChange={() => choose({ opponent: each, level })}
          >
            <Robot opponent={each} />
            <b>{t(`ai.name.${each}`)}</b> <small>{describe(each)}</small>{" "}
            {each !== "sparky" && <LeadBadge rival={{ kind: "model", model: each }} />}
          </Tile>
        ))}
      </fieldset>
      <div className={styles.details}>
        <div inert={opponent !== "sparky"}>
          <LevelPicker level={level} onChange={(level) => choose({ opponent, level })} />
        </div>
        <p aria-live="polite" className={styles.sent}>
          {opponent !== "sparky" &&
            availability[opponent] === "ready" &&
            t(`ai.setup.sent.${rerouted.includes(opponent) ? "rerouted" : opponent}`)}
        </p>
      </div>
      <Unavailable models={MODELS.filter((each) => !offered.includes(each))} why={describe} />
    </SetupScreen>
  );
}

interface UnavailableProps {
  readonly models: readonly Model[];
  readonly why: (model: Model) => string;
}

/** The models that cannot be played, together on one line. */
function Unavailable({ models, why }: UnavailableProps): ReactNode {
  const t = useText();
  const [reason, otherReason] = new Set(models.map(why));
  if (!reason) return null;
  return (
    <div className={styles.unavailable}>
      {models.map((model) => (
        <RadioTile
          key={model}
          disabled
          name="opponent"
          aria-label={`${t(`ai.name.${model}`)} ${why(model)}`}
        >
          <Robot opponent={model} />
          {t(`ai.name.${model}`)}
        </RadioTile>
      ))}
      <span aria-hidden="true">{otherReason ? t("ai.setup.unavailable") : reason}</span>
    </div>
  );
}

interface LevelPickerProps {
  readonly level: Level;
  readonly onChange: (level: Level) => void;
}

/** Sparky's levels, each with the score against it. */
function LevelPicker({ level, onChange }: LevelPickerProps): ReactNode {
  const t = useText();
  const id = useId();
  return (
    <fieldset aria-label={t("ai.setup.level")} aria-describedby={id} className={styles.levels}>
      {LEVELS.map((each) => (
        <Tile
          key={each}
          name="level"
          aria-label={t(`ai.level.${each}`)}
          aria-describedby={`${id}-${each}`}
          checked={each === level}
          onChange={() => onChange(each)}
        >
          <b>{t(`ai.level.${each}`)}</b>
          <LeadBadge id={`${id}-${each}`} rival={{ kind: "sparky", level: each }} />
        </Tile>
      ))}
      <p id={id}>{t(`ai.character.${level}`)}</p>
    </fieldset>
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
