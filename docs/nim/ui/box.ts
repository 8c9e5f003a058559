import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import lid from "./box.svg";
import { useText } from "./text.ts";

const Screens = lazy(async () => ({ default: (await import("./Nim.tsx")).Nim }));

export const nimBox: GameBox = { id: "nim", colour: "#8a3b12", lid, useText, Screens };
