export const en = {
  title: "Card pack",
  standard: "Standard",
  fellShort: "Some of this pack could not be downloaded. Standard pictures fill in for now.",
};
