import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  title: { single: "Single Player", multiplayer: "Local Multiplayer" },
  players: "Who’s playing?",
  player: "Player {{number}}",
  name: "Name of player {{number}}",
  avatar: "Picture for {{name}}: {{character}}",
  pickAvatar: "Pick a picture",
  pickBot: "Pick a rival",
  person: "Person",
  bot: "Bot",
  kind: "{{kind}}: change who plays as {{name}}",
  remove: "Remove {{name}}",
  addPerson: "Add person",
  addBot: "Add bot",
  keepScore: "Keep score",
  keepScoreHint: "Cards left in hand count against you.",
  changePhases: "Change phases",
  twists: "Springfield Events",
  twistsHint: "Each round bends one rule.",
  deal: "Deal!",
  back: "Main Menu",
  noPerson: "At least one player must be a person.",
  sameName: "Two players are called {{name}}. Change one.",
  replace: {
    title: "Give up your game?",
    body: "The game that you have not finished will be lost.",
    confirm: "Deal a new game",
    cancel: "Keep it",
  },
  level: {
    title: "Difficulty",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    name: "{{level}}: {{character}}",
    later: "For the next game that you set up.",
  },
};

export const useSetupText = addCatalogue("number8-setup", { en });
