import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  name: "Rumpus",
  tagline: "Pick a game off the shelf.",
  shelf: "Games",
  promise: "No accounts, no ads, no tracking.",
  carryOn: {
    title: "Carry on playing",
    players: "{{players, list}}",
    solo: "Your game in progress",
    dismiss: "Remove from this list",
  },
  lost: {
    title: "Nothing on this shelf",
    alone: "Nothing here",
    body: "There is no page at this address.",
    play: "Play {{game}}",
  },
};

export const useSiteText = addCatalogue("site", { en });
