import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  hint: "Hint",
  thinking: "Thinking…",
  failed: "No hint came. Press Hint to try again.",
  reason: {
    ready: "Go on to the next round when you are ready.",
    "draw-only-choice": "Use the draw pile, since you can’t take the discard.",
    "draw-no-use": "Use the draw pile, since the {{card}} is no help.",
    "draw-better-odds": "Use the draw pile, a better bet than the {{card}}.",
    "take-wild": "Take the Wild, since it can be any card.",
    "take-completes": "Take the {{card}}, which completes your phase.",
    "take-closer_one": "Take the {{card}}, and you need only one more.",
    "take-closer_other": "Take the {{card}}, and you need only {{count}} more.",
    "take-to-hit": "Take the {{card}}, since you can hit with it.",
    "take-for-later": "Take the {{card}}, which improves your chances later.",
    "lay-to-win": "Lay these down, and you win the game!",
    "lay-down": "Lay these down, to be sure of your phase.",
    "hit-to-go-out": "Hit with the {{card}}, and you can go out this turn.",
    "hit-opens": "Hit with the {{card}}, so that the {{next}} can follow.",
    "hit-sheds": "Hit with the {{card}}, to hold one card fewer.",
    "throw-to-go-out": "Discard the {{card}}, and you are out!",
    "skip-threat": "Skip {{name}}, who has laid down and could go out.",
    "skip-rival": "Skip {{name}}, who still needs turns to lay down.",
    "throw-safe": "Discard the {{card}}, a number that {{name}} turned down.",
    "throw-spare": "Discard the {{card}}, which your phase can spare.",
    "throw-no-hit": "Discard the {{card}}, since you can’t hit with it.",
    "throw-and-wait": "Discard the {{card}} and lay down later, as more draws help that way.",
    "throw-least-missed": "Discard the {{card}}, the card you will miss least.",
  },
  /** For a Wild on a run, where the player may be asked which end it takes. */
  wildAs: {
    "hit-to-go-out": "Hit with the Wild as {{number}}, and you can go out this turn.",
    "hit-opens": "Hit with the Wild as {{number}}, so that the {{next}} can follow.",
    "hit-sheds": "Hit with the Wild as {{number}}, to hold one card fewer.",
  },
};

export const useHintText = addCatalogue("number8-hint", { en });
