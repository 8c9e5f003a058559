export const en = {
  list: {
    standard: "The standard eight",
    quick: "Quick game",
    classic: "The classic ten",
    own: "Your own",
    homeMade: "Home-made",
    shared: "Shared with you",
  },
  length_one: "{{count}} phase",
  length_other: "{{count}} phases",
};
