/** What the server and the pages agree on about AI opponents. */

import { LANGUAGES, type Language } from "#engine/language.ts";

export const MODELS = ["chatty", "claude"] as const;
export const OPPONENTS = ["sparky", ...MODELS] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Model = (typeof MODELS)[number];
export type Opponent = (typeof OPPONENTS)[number];
export type Level = (typeof LEVELS)[number];

/** A model is `resting` once a limit on its calls is reached. */
export type Availability = Readonly<Record<Model, "ready" | "no-key" | "resting">>;

/** The answer of the route `opponents`. */
export interface Roster extends Availability {
  /** The models that the server calls at an address of its own choosing. */
  readonly rerouted: readonly Model[];
}

/** Why Sparky played a model's turn. The host's log has the exact cause. */
export type Excuse = "no-answer" | "bad-answer" | "limit" | "no-key";

/** What is said with a move from a model's seat. */
export type ModelRemark =
  /**
   * The model's explanation and banter, on one line each. They are plain text, and may be wrong.
   * Both are empty if they were unfit for children.
   */
  | {
      readonly code: "model";
      readonly data: { readonly reasoning: string; readonly banter: string };
    }
  | {
      readonly code: "sparky-stood-in";
      readonly data: { readonly because: Excuse; readonly guess: number };
    };

export type AiPlayer =
  | { readonly opponent: "sparky"; readonly level: Level }
  | { readonly opponent: Model; readonly language: Language };

/** A place's `bot`. Sparky's top level and a model that speaks English have the plain name. */
export function makeBotName(ai: AiPlayer): string {
  const kind = ai.opponent === "sparky" ? ai.level : ai.language;
  return kind === "hard" || kind === "en" ? ai.opponent : `${ai.opponent}:${kind}`;
}

export const AI_PLAYERS: readonly AiPlayer[] = [
  ...LEVELS.map((level) => ({ opponent: "sparky" as const, level })),
  ...MODELS.flatMap((opponent) => LANGUAGES.map((language) => ({ opponent, language }))),
];

export function parseBotName(bot: string): AiPlayer | undefined {
  return AI_PLAYERS.find((ai) => makeBotName(ai) === bot);
}
