// The screens that have a table. They are one download, which follows the menu's or a lobby's.

export { Today } from "../today/Today.tsx";
export { Tutorial } from "../tutorial/Tutorial.tsx";
export { Game } from "./Game.tsx";
export { LocalGame } from "./LocalGame.tsx";
