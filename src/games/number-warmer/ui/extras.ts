// All that a game is played without. It is downloaded once the first screen is up.

export { RecordScreen } from "./record/RecordScreen.tsx";
export { Review } from "./review/Review.tsx";
export { savedData } from "./saved-data.ts";
