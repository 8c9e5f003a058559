import { addCatalogue } from "#web/text/catalogue.ts";

const box = { title: "Nim", blurb: "Take 1, 2 or 3 matches. The last one wins.", players: "Solo" };
const en = { ...box, deal: "New game", left: "{{left}} left", won: "You win!", lost: "You lose." };
const english = async (): Promise<{ default: typeof en }> => ({ default: en });

export const useText = addCatalogue("nim", { en, es: english, fr: english });
