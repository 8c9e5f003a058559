// All that a game is played without. It is downloaded once the first screen is up.

export { CheckGame } from "./check/CheckGame.tsx";
export { savedData } from "./saved-data.ts";
export { DealEnding } from "./today/DealEnding.tsx";
