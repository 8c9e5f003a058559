import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  title: "Phases",
  lists: "List of phases",
  make: "Make your own",
  edit: "Edit your own",
  resume: "Go on editing",
  share: "Share",
  shareTitle: "Share these phases",
  shareMessage: "My Number 8 phases",
  done: "Done",
  phase: "{{number}}. {{needs}}",
  difficulty: {
    pending: "Dealing…",
    grade: { 1: "Easy", 2: "Fair", 3: "Tricky", 4: "Hard", 5: "Brutal" } as Record<number, string>,
    always: "Nearly every deal holds it",
    often: "{{percent}}% of deals hold it",
    rarely: "Under 1% of deals hold it",
    never: "No deal of ten can hold it",
  },
  editor: {
    title: "Your own phases",
    save: "Save and use",
    undo: "Undo",
    addPhase: "Add a phase",
    full: "A list holds at most {{count}} phases.",
    startFrom: "Or start again from",
    earlier: "Move phase {{number}} earlier",
    later: "Move phase {{number}} later",
    move: "Move",
    remove: "Remove",
    removePhase: "Remove phase {{number}}",
    removeGroup: "Remove {{need}}",
    fewer: "One card fewer",
    more: "One card more",
    add: { set: "Set", run: "Run", colour: "Colour" },
    addName: { set: "Add a set", run: "Add a run", colour: "Add a colour group" },
    blank: "Empty",
    slow: "So few cards go down that going out will take a long time.",
    noPhases: "Add at least one phase first.",
    flawed: "Phase {{number}} is impossible. Change or remove it first.",
  },
  flaw: {
    "no-groups": "A phase needs at least one group.",
    "group-too-small": "A group needs at least {{least}} cards.",
    "run-too-long": "A run cannot go past {{most}}: there are no more numbers.",
    "too-many-cards":
      "That takes {{cards}} cards, and a hand holds only {{most}}, even after drawing.",
  },
  link: {
    title: "Phases shared with you",
    offer_one: "Play this phase in your next game? Any list of your own stays as it is.",
    offer_other:
      "Play these {{count}} phases in your next game? Any list of your own stays as it is.",
    take: "Use these phases",
    decline: "No thanks",
    broken: "That link did not work",
    ok: "OK",
    fault: {
      "cut-short":
        "The link was cut short, so some of its phases may be missing. Ask for it again, and copy all of it.",
      altered:
        "Part of the link was changed on the way, so its phases cannot be trusted. Ask for it again.",
      newer: "The link was made by a newer version of Number 8 than this one.",
      impossible: "The link holds a list of phases that nobody could play.",
    },
  },
};

export const usePhasesText = addCatalogue("number8-phases", { en });
