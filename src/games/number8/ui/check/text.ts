import { addCatalogue, type Text } from "#web/text/catalogue.ts";

const en = {
  fair: {
    hash: "Seed hash",
    seed: "Seed",
    sealed:
      "One secret seed decides every shuffle. This is its fingerprint, and you get the seed at the end.",
    revealed:
      "If the seed fits the hash shown from the start, every shuffle was decided before play began.",
  },
  title: "Check this game",
  checking: "Dealing the game again…",
  verdict: {
    fair: "This game was fair",
    unknown: "This game cannot be replayed",
    mismatch: "Something does not match",
  },
  passed: {
    seed: "The seed fits the hash from the start.",
    deal: "It gives the same first deal.",
    moves: "All {{count}} moves follow the rules.",
    ending: "They reach the very same ending.",
  },
  fault: {
    "wrong-seed": "The seed does not match the hash shown from the start. Its hash is {{hash}}.",
    "no-journal": "The record of its moves is missing from this device.",
    "wrong-deal": "Shuffling with that seed gives a different first deal from the one recorded.",
    "illegal-move": "Move {{move}}, in round {{round}}, is not one that the rules allow.",
    "wrong-ending": "The recorded moves do not lead to the ending that you saw.",
  },
  yourself: "Check the hash yourself",
  command: "printf %s {{seed}} | sha256sum",
  commandHint: "Use any SHA-256 calculator, or a terminal:",
  watch: "Replay with hands face up",
  replay: {
    round: "Round {{round}} of {{rounds}}",
    twistedRound: "Round {{round}} of {{rounds}}: {{twist}}",
    position: "Round {{round}}, step {{step}} of {{steps}}",
    scrub: "Place in the game",
    previousRound: "Previous round",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    nextRound: "Next round",
    hands: "Hands",
    phase: "Phase {{number}}",
    holds: "Holds {{cards}}.",
    laid: "Laid down {{cards}}.",
    deck: "Next to be drawn",
    discards: "Discard",
  },
  event: {
    "turned-up": "The cards are dealt, and {{card}} is turned up.",
    drew: "{{name}} draws {{card}}.",
    took: "{{name}} takes {{card}} from the discards.",
    laid: "{{name}} lays down.",
    hit: "{{name}} hits with {{card}}.",
    undid: "{{name}} takes cards back.",
    threw: "{{name}} discards {{card}}.",
    skipped: "{{name}} loses a turn.",
    refilled: "The discards are reshuffled.",
  },
  roundOver: "The round is over.",
  wins: "{{name}} wins!",
};

export const useCheckText = addCatalogue("number8-check", { en });
export type CheckWords = Text<typeof en>;
