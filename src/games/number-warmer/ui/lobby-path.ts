import { label } from "../label.ts";

/** From the site's root: within the game's own routes, "/" would leave a slash on the address. */
export const LOBBY = `~/${label.id}`;
