import { createContext } from "react";
import type { GameBox } from "../game-box.ts";
import sofa from "./den.svg";

type Look = Pick<GameBox, "colour" | "lid">;

/** The home page's wall, and its furniture. */
export const DEN: Look = { colour: "#1f4a4a", lid: sofa };

/** What a dead end looks like where no box is open. */
export const Scenery = createContext(DEN);
