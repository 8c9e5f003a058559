import { type ReactNode, useEffect } from "react";
import type { Seat } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { type Observable, useObservable } from "#web/state/observable.ts";
import { useLanguage } from "#web/text/language.ts";
import type { SparkyRemark } from "../../bots/sparky.ts";
import {
  type AiPlayer,
  type Model,
  type ModelRemark,
  type Opponent,
  parseBotName,
} from "../../opponents.ts";
import { stillPossible } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { Robot } from "../room/Player.tsx";
import { banterHeard } from "../settings.ts";
import styles from "./AiTalk.module.css";
import { type Heard, type Joke, jokeFor, type Moment, remember, situationsIn } from "./banter.ts";

interface Props {
  readonly snapshot: Snapshot<View>;
  /** Where the jokes that have been told are kept. */
  readonly heard?: Observable<Heard>;
}

/**
 * The foot of the centre box: the AI thinking, then what it said with its guess. It must stay in
 * view at the end of a game, when it may have to say that Sparky made the last guess.
 */
export function AiTalk({ snapshot, heard = banterHeard }: Props): ReactNode {
  const { table, places, said } = snapshot;
  const seat = places.findIndex(({ kind }) => kind === "bot");
  const place = places[seat];
  const ai = place?.kind === "bot" && parseBotName(place.bot);
  if (!table || !ai) return null;
  const { sequence, view, waitingFor } = table;
  const remark = said?.sequence === sequence ? said.remark : undefined;

  // The status line already tells a screen reader whose turn it is, so only the talk is live.
  return (
    <div>
      {waitingFor.includes(seat) && <AiThinking {...{ ai, view }} />}
      <div aria-live="polite" aria-atomic="true">
        {ai.opponent === "sparky"
          ? view.guesses.length > 0 && (
              <SparkySays {...{ table, seat, heard }} reason={remark as SparkyRemark | undefined} />
            )
          : remark && (
              <ModelSays
                model={ai.opponent}
                language={ai.language}
                remark={remark as ModelRemark}
              />
            )}
      </div>
    </div>
  );
}

/** What the AI knows. Only the hard level counts the possible numbers, so only it gives a count. */
function AiThinking({ ai, view }: { ai: AiPlayer; view: View }): ReactNode {
  const t = useText();

  function thought(): string {
    if (ai.opponent !== "sparky") return t("ai.thinking.model");
    if (view.guesses.length === 0) return t("ai.thinking.opening");
    if (ai.level !== "hard") return t(`ai.thinking.${ai.level}`);
    if (view.tricky) return t("ai.thinking.tricky");
    return t("ai.thinking.possible", { count: stillPossible(view.guesses).length });
  }

  return (
    <Speech speaker={ai.opponent} manner="thinking">
      <b>{t("ai.thinking.title", { name: t(`ai.name.${ai.opponent}`) })}</b>{" "}
      <span>{thought()}</span>
    </Speech>
  );
}

interface ModelSaysProps {
  readonly model: Model;
  /** The language that the model was asked to speak when the room was made. */
  readonly language: Language;
  readonly remark: ModelRemark;
}

/** A model's own words, or Sparky saying that it played the model's turn. */
function ModelSays({ model, language, remark }: ModelSaysProps): ReactNode {
  const t = useText();
  const understood = useLanguage() === language;
  const name = t(`ai.name.${model}`);
  if (remark.code === "sparky-stood-in") {
    const { guess, because } = remark.data;
    return (
      <Speech speaker="sparky" manner="standing-in">
        <b>{t("ai.stoodIn.title", { name, guess })}</b>{" "}
        <span>{t(`ai.stoodIn.${because}`, { name })}</span>
      </Speech>
    );
  }
  const { reasoning, banter } = remark.data;
  const silent = !reasoning && !banter;
  return (
    <Speech speaker={model}>
      <span className="for-screen-readers">{t("ai.says", { name })}</span>{" "}
      {understood && !silent ? (
        <>
          <span dir="auto">{reasoning}</span> <b dir="auto">{banter}</b>
        </>
      ) : (
        <span>{t(silent ? "ai.silent" : "ai.otherLanguage")}</span>
      )}
    </Speech>
  );
}

/** The catalogue words each reason in up to three ways, which Sparky takes in turn. */
const WORDINGS = [undefined, "second", "third"];

interface SparkySaysProps {
  readonly table: TableSnapshot<View>;
  readonly seat: Seat;
  /** There is none when the latest guess is the other player's. */
  readonly reason?: SparkyRemark;
  readonly heard: Observable<Heard>;
}

/** Why Sparky made its guess, and a joke about how that went. */
function SparkySays({
  table: { id, sequence, view },
  seat,
  reason,
  heard,
}: SparkySaysProps): ReactNode {
  const t = useText();
  const joke = useJoke({ table: id, sequence, situations: situationsIn(view, seat) }, heard);
  if (!reason && !joke) return null;
  const ownTurn = Math.floor((sequence - 1) / 2);
  const wording = WORDINGS[ownTurn % WORDINGS.length];
  return (
    <Speech speaker="sparky">
      <span className="for-screen-readers">{t("ai.says", { name: t("ai.name.sparky") })}</span>{" "}
      {reason && <span>{t(`ai.reason.${reason.code}`, { ...reason.data, wording })}</span>}{" "}
      {joke && <b>{t(`banter.${joke}`)}</b>}
    </Speech>
  );
}

/** A joke that this browser has not heard lately. */
function useJoke(moment: Moment, heard: Observable<Heard>): Joke | undefined {
  const told = useObservable(heard);
  const t = useText();
  const joke = jokeFor(moment, told, (situation) => t.namesIn(`banter.${situation}`));
  const { table, sequence } = moment;
  useEffect(() => {
    if (joke) heard.set(remember({ table, sequence }, joke, heard.get()));
  }, [table, sequence, joke, heard]);
  return joke;
}

interface SpeechProps {
  readonly speaker: Opponent;
  readonly manner?: "thinking" | "standing-in";
  readonly children: ReactNode;
}

/** A robot's face beside its words. */
function Speech({ speaker, manner, children }: SpeechProps): ReactNode {
  return (
    <div data-manner={manner} className={styles.speech}>
      <Robot opponent={speaker} />
      <p>{children}</p>
    </div>
  );
}
