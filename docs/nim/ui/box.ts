import type { GameBox } from "#web/game-box.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import lid from "./box.svg";

const loadScreens: GameBox["loadScreens"] = async () => (await import("./Nim.tsx")).Nim;
const words = { en, es, fr };

export const nimBox: GameBox = { id: "nim", colour: "#8a3b12", lid, words, loadScreens };
