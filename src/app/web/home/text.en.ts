export const en = {
  name: "Rumpus",
  tagline: "Pick a game off the shelf.",
  offline: "You are offline.",
  "no-server": "The server cannot be reached.",
  shelf: "Games",
  promise: "No accounts, no ads, no tracking.",
  obstacle: {
    needsServer: "Needs the server",
    notKept: "Not downloaded yet",
  },
  carryOn: {
    title: "Carry on playing",
    players: "{{players, list}}",
    solo: "Your game in progress",
    dismiss: "Remove from this list",
  },
};
