import { addCatalogue, type TextKey } from "#web/text/catalogue.ts";

const en = {
  title: "First game",
  learner: "Rookie",
  coach: "Your coach",
  leave: "Skip tutorial",
  progress: "Steps done",
  say: {
    draw: "You need two sets of three matching numbers, so tap the draw pile.",
    discard: "Every turn ends with a discard, so pick your lonely 12.",
    throw: "Now tap the discard pile.",
    watch: "Watch {{opponent}} lay down his two sets.",
    take: "That 6 makes your second set, so take it!",
    lay: "Two sets complete your phase: tap “Lay down”.",
    confirm: "Sets can be longer than three, so tap “Lay these down”.",
    restore: "Tap the marked card to mend your sets.",
    hit: "Adding to anyone’s group is a “hit”, so pick your 5.",
    hitAgain: "Hit as often as you can: pick your 10.",
    place: "Tap {{opponent}}’s matching set.",
    skip: "Discarding a Skip costs {{opponent}} a turn, so pick it.",
    drawAgain: "{{opponent}} is skipped, so draw again!",
    wild: "A Wild stands for any card: pick it.",
    placeWild: "Tap any group, since a Wild fits them all.",
    goOut: "An empty hand ends the round, so pick your last card.",
    throwLast: "Tap the discard pile to go out!",
    done: "You did it!",
  },
  nudge: "Good try!",
  end: {
    title: "You went out!",
    body: "That was phase 1. Be first to lay down all eight, and you win.",
    learnt: "What you have learnt",
    skills: {
      draw: "Draw",
      lay: "Lay down",
      hit: "Hit",
      wild: "Wild",
      skip: "Skip",
      goOut: "Go out",
    },
    again: "Try it again",
    done: "Let’s play!",
  },
};

export const useTutorialText = addCatalogue("number8-tutorial", { en });
export type Line = TextKey<typeof en.say>;
