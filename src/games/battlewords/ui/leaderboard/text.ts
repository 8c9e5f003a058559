import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useLeaderboardText = addCatalogue("battlewords-leaderboard", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
