import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  mainMenu: "Main Menu",
  name: "Your name",
  nameless: "Type your name first.",
  avatar: "Your picture: {{character}}",
  back: "Back to your table with {{names}}",
  backAlone: "Back to your table",
  host: {
    title: "Play Online",
    intro: "Open a table, then send your friends its link.",
    open: "Open a table",
  },
  join: {
    title: "You’re invited!",
    seated: "At the table",
    sit: "Take a seat",
    another: "Or join as another player:",
    again: "Try again",
    own: "Open your own table",
  },
  terms: { keepScore: "Keeping score", twists: "Springfield Events" },
  lobby: {
    title: "Your table",
    invite: "Invite your friends",
    shareTitle: "Play Number 8 with me",
    seats: "Who’s playing?",
    count: "{{count}} of {{most}}",
    you: "You",
    host: "Host",
    away: "Away",
    bot: "Bot",
    level: "Level of {{name}}",
    remove: "Remove {{name}}",
    addBot: "Add bot",
    deal: "Deal!",
    alone: "Waiting for a friend. Or add a bot.",
    waiting: "Waiting for {{name}} to deal.",
    leave: "Leave the table",
  },
  reconnecting: "Reconnecting… Your seat is safe.",
  absent: {
    title: "Still waiting for {{name}}",
    body: "A bot can play {{name}}’s cards. They get their seat back as soon as they return.",
    offer: "Let a bot play",
    offerFor: "Let a bot play for {{name}}",
    wait: "Keep waiting",
  },
  resting: { note: "A bot is playing for you.", back: "I’m back" },
  removing: {
    title: "Remove {{name}}?",
    body: "They can come back by the link until you deal.",
    confirm: "Remove",
  },
  rematch: {
    asked_one: "{{names}} wants a rematch!",
    asked_other: "{{names}} want a rematch!",
    waiting: "Waiting for {{names}} to play again.",
    deserted: "The others have gone. Bots would play for them.",
  },
  menu: { rest: "Take a break", leave: "Leave the table" },
  leaving: {
    title: "Give up your seat?",
    early: "The table stays open for the others. If nobody else is there, its link stops working.",
    late: "A bot will finish your game, and you cannot come back to it.",
    confirm: "Leave",
    cancel: "Stay",
  },
  lost: {
    title: "No seat here",
    missing:
      "This browser has no seat at that table. You may have left it, or the host may have removed you. To join, ask for the invitation link.",
    unreachable: "The server cannot be reached. Your seat is safe, and this page will keep trying.",
  },
  refusal: {
    "no-such-table":
      "There is no table at this link. It may have been cut short: ask for it again.",
    "table-full": "This table is full: all six seats are taken.",
    "table-started": "This table’s game has already begun.",
    "table-finished": "This table’s game has finished.",
  },
};

export const useOnlineText = addCatalogue("number8-online", { en });
