import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  title: "Number 8",
  cast: {
    homer: "Homer",
    marge: "Marge",
    bart: "Bart",
    lisa: "Lisa",
    maggie: "Maggie",
    grampa: "Grampa",
    burns: "Mr. Burns",
    barney: "Barney",
    moe: "Moe",
    krusty: "Krusty",
    flanders: "Flanders",
    wiggum: "Wiggum",
  },
  level: { easy: "Ralph", medium: "Homer", hard: "Lisa" },
  phase: {
    1: "Steamed Hams",
    2: "Monorail Madness",
    3: "Canyonero 8",
    4: "You Don’t Win Friends with Salad",
    5: "Bart’s Chalkboard",
    6: "Homer’s Half-Assed Game Design",
    7: "Dental Plan! Lisa Needs Braces!",
    8: "Number 8! Number 8!",
  } as Record<number, string>,
  /** For any other phase, by the kind of its biggest group. */
  ownPhase: {
    set: "Sherri, Terri and Friends",
    run: "Down Evergreen Terrace",
    colour: "Paint the Town",
  },
};

export const useThemeText = addCatalogue("number8-theme", { en });
