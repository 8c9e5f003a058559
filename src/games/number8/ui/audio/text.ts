import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  music: "Music",
  effects: "Effects",
  percent: "{{percent}}%",
  off: "Off",
  sound: "Sound",
  soundHint: "For every game on this device",
  captions: "Captions",
  captionsHint: "Shown even with the sound off",
};

export const useAudioText = addCatalogue("number8-audio", { en });
