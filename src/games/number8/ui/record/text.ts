import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  title: "Record",
  back: "Back",
  empty: {
    title: "A fresh scrapbook",
    body: "Your games and badges will be pasted in here as you play. No hurry.",
  },
  totals: {
    title: "Totals",
    games_one: "game",
    games_other: "games",
    wins_one: "win",
    wins_other: "wins",
    rounds_one: "round",
    rounds_other: "rounds",
    laidDown: "laid down",
    wentOut: "went out",
    share: "{{percent}}%",
  },
  wins: {
    title: "Wins",
    easy: "Against Easy",
    medium: "Against Medium",
    hard: "Against Hard",
    local: "On this device",
    online: "Online",
    household: "Wins when sharing this device",
    tally: "{{wins}} of {{games}}",
    unplayed: "No games",
  },
  best: {
    title: "Best games",
    quickest: "Quickest win",
    widest: "Widest win",
    comeback: "Biggest comeback",
    lowest: "Lowest winning score",
    figure: {
      quickest_one: "{{count}} round",
      quickest_other: "{{count}} rounds",
      widest_one: "{{count}} phase ahead",
      widest_other: "{{count}} phases ahead",
      comeback_one: "{{count}} phase behind",
      comeback_other: "{{count}} phases behind",
      lowest_one: "{{count}} point",
      lowest_other: "{{count}} points",
    },
    game: "{{name}}, {{phases}}-phase game, {{day}}",
  },
  badges: {
    title: "Badges",
    count: "{{earned}} of {{total}}",
    earned: "Earned {{day}}",
    unearned: "Not earned",
  },
  reset: {
    note: "Kept on this device only, for everyone who plays on it.",
    open: "Reset record",
    title: "Reset the record?",
    body: "Every statistic and badge on this device will be erased for good. A game in progress is kept.",
    confirm: "Erase it all",
    cancel: "Keep it",
  },
};

export const useRecordText = addCatalogue("number8-record", { en });

export function dayOf(moment: number): string {
  const language = document.documentElement.lang || "en";
  return new Date(moment).toLocaleDateString(language, { dateStyle: "medium" });
}
