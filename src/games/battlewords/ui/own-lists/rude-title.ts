// The bundler's own few functions stay in the shared script only while every script that uses them
// imports that script. This one does so for `tidyName`, and the word filter alone would not.

import { tidyName } from "#engine/name.ts";
import { isRudeTitle } from "#engine/rude-words/rude.ts";

/** Judges a title as the server does, once it has been tidied. */
export function isRudeOnceTidied(title: string): boolean {
  return isRudeTitle(tidyName(title));
}
