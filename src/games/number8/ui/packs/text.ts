import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  title: "Card pack",
  standard: "Standard",
  fellShort: "Some of this pack could not be downloaded. Standard pictures fill in for now.",
};

export const usePackText = addCatalogue("number8-packs", { en });
