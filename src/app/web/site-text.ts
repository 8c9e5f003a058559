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
    body: "There is no page at this address.",
  },
};

export const useSiteText = addCatalogue("site", { en });
