export const en = {
  captions: "Captions",
  captionsHint: "Shown even with the sound off",
};
