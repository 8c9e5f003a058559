import { createContext } from "react";

/** Set when one game is the whole site, with no home page to go back to. A static one has no server. */
export const Standalone = createContext<"served" | "static" | undefined>(undefined);
