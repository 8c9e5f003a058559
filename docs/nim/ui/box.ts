import type { GameBox } from "#web/game-box.ts";
import lid from "./box.svg";

const words: GameBox["words"] = import.meta.glob("../text/*.json", { import: "box", eager: true });
const loadScreens: GameBox["loadScreens"] = async () => (await import("./Nim.tsx")).Nim;

export const nimBox: GameBox = { id: "nim", colour: "#8a3b12", lid, words, loadScreens };
