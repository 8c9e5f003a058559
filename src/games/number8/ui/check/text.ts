import { addCatalogue, type Text } from "#web/text/catalogue.ts";

const en = {
  fair: {
    hash: "Seed hash",
    seed: "Seed",
    sealed:
      "One secret seed fixes every shuffle of this game. This is its fingerprint, and you get the seed at the end.",
    revealed:
      "This seed fixed every shuffle. If its hash is the one shown from the start, no deal was changed.",
  },
  title: "Check this game",
  checking: "Dealing the game again…",
  verdict: {
    fair: "This game was fair",
    unknown: "This game cannot be replayed",
    mismatch: "Something does not match",
  },
  passed: {
    seed: "The seed matches the hash shown from the start.",
    deal: "Shuffling with that seed gives the same first deal.",
    moves: "All {{count}} moves follow the rules.",
    ending: "They lead to the same ending, card for card.",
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
  commandHint: "Run this in a terminal, or give the seed to any SHA-256 calculator.",
  watch: "Watch with all hands up",
  replay: {
    round: "Round {{round}} of {{rounds}}",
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
