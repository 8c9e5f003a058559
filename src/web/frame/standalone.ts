import { createContext } from "react";

/** Whether one game is the whole site, with no home page to go back to. */
export const Standalone = createContext(false);
