// All that a game is played without. It is downloaded once the board is up.

export { MenuDialog } from "./menu/Menu.tsx";
export { Invitation } from "./own-lists/Invitation.tsx";
export { ResultExtras } from "./record/ResultExtras.tsx";
export { savedData } from "./saved-data.ts";
export { Logbook } from "./score/Logbook.tsx";
