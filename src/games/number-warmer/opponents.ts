/** What the server and the pages agree on about AI opponents. */

export const MODELS = ["chatty", "claude"] as const;
export const OPPONENTS = ["sparky", ...MODELS] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Model = (typeof MODELS)[number];
export type Opponent = (typeof OPPONENTS)[number];
export type Level = (typeof LEVELS)[number];

/** The answer of the route `opponents`. A model is `resting` once a limit on its calls is reached. */
export type Availability = Readonly<Record<Model, "ready" | "no-key" | "resting">>;

/** Why Sparky played a model's turn. The host's log has the exact cause. */
export type Excuse = "no-answer" | "bad-answer" | "limit" | "no-key";

/** What is said with a move from a model's seat. */
export type ModelRemark =
  /** The model's own words, on one line each. They are plain text, and may be wrong. */
  | {
      readonly code: "model";
      readonly data: { readonly reasoning: string; readonly banter: string };
    }
  | {
      readonly code: "sparky-stood-in";
      readonly data: { readonly because: Excuse; readonly guess: number };
    };

/** A place's `bot`. Sparky's top level has the plain name. */
export function botName(opponent: Opponent, level: Level): string {
  return opponent === "sparky" && level !== "hard" ? `sparky:${level}` : opponent;
}
