import { botName, LEVELS, type Level, MODELS, type Opponent } from "../../opponents.ts";

export interface AiPlayer {
  readonly opponent: Opponent;
  /** Only Sparky has a choice of them. */
  readonly level: Level;
}

/** Who a place's `bot` is. */
export function aiPlayer(bot: string): AiPlayer {
  return {
    opponent: MODELS.find((model) => model === bot) ?? "sparky",
    level: LEVELS.find((level) => botName("sparky", level) === bot) ?? "hard",
  };
}
