import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  captions: "Captions",
  captionsHint: "Shown even with the sound off",
};

export const useAudioText = addCatalogue("number8-audio", { en });
