// The tour's stops, as data. After changing one, measure it with `npm run bench -- tour`.

import type { Level } from "../bots/levels.ts";
import { colour, type Phase, run, set } from "../rules/phases.ts";
import type { Twist } from "../rules/twists.ts";
import type { Character } from "../theme/art.ts";
import type { Feat } from "./feats.ts";

export const DISTRICTS = ["home-streets", "downtown", "edge-of-town", "hills"] as const;
export type District = (typeof DISTRICTS)[number];

/** A stop's ID is in its address and in stored progress. */
export type StopId =
  | "couch"
  | "next-door"
  | "treehouse"
  | "corner-shop"
  | "school"
  | "retirement-home"
  | "tavern"
  | "bowling-alley"
  | "burger-joint"
  | "comic-shop"
  | "police-station"
  | "town-hall"
  | "jazz-club"
  | "tv-studio"
  | "pier"
  | "tyre-fire"
  | "monorail"
  | "stadium"
  | "gorge"
  | "camp"
  | "observatory"
  | "recording-studio"
  | "mansion"
  | "power-plant";

/** A rival at a stop. */
export interface Regular {
  readonly character: Character;
  readonly level: Level;
}

export interface Stop {
  readonly id: StopId;
  readonly district: District;
  readonly regulars: readonly Regular[];
  readonly phases: readonly Phase[];
  /** The Springfield Event of every round. */
  readonly twist?: Twist;
  readonly keepScore?: true;
  /** One for each star. */
  readonly feats: readonly Feat[];
}

const easy = (character: Character): Regular => ({ character, level: "easy" });
const medium = (character: Character): Regular => ({ character, level: "medium" });
const hard = (character: Character): Regular => ({ character, level: "hard" });

const WIN: Feat = { kind: "win" };

/** In the order of the tour. */
export const STOPS: readonly Stop[] = [
  {
    id: "couch",
    district: "home-streets",
    regulars: [easy("homer")],
    phases: [
      [set(3), set(3)],
      [run(4), set(3)],
    ],
    keepScore: true,
    feats: [WIN, { kind: "go-out" }, { kind: "no-wilds" }],
  },
  {
    id: "next-door",
    district: "home-streets",
    regulars: [easy("flanders")],
    phases: [
      [set(2), set(2), set(2)],
      [set(4), set(3)],
    ],
    twist: "spite-fence",
    keepScore: true,
    feats: [WIN, { kind: "lay-first" }, { kind: "hits", count: 6 }],
  },
  {
    id: "treehouse",
    district: "home-streets",
    regulars: [easy("bart"), easy("maggie")],
    phases: [[run(6)], [set(4), set(4)]],
    twist: "donut-day",
    keepScore: true,
    feats: [WIN, { kind: "quick-lay", turns: 2 }, { kind: "hit-rivals", count: 3 }],
  },
  {
    id: "corner-shop",
    district: "home-streets",
    regulars: [easy("wiggum")],
    phases: [[colour(7)], [colour(9)]],
    twist: "garage-sale",
    feats: [WIN, { kind: "skips", count: 1 }, { kind: "lay-taken", cards: 3 }],
  },
  {
    id: "school",
    district: "home-streets",
    regulars: [easy("bart")],
    phases: [[run(5)], [run(7)]],
    twist: "snow-day",
    keepScore: true,
    feats: [WIN, { kind: "no-wilds" }, { kind: "big-lay", cards: 8 }],
  },
  {
    id: "retirement-home",
    district: "home-streets",
    regulars: [easy("grampa"), easy("barney")],
    phases: [
      [set(4), set(3)],
      [set(5), set(4)],
    ],
    keepScore: true,
    feats: [WIN, { kind: "low-score", points: 10 }, { kind: "lay-taken", cards: 2 }],
  },
  {
    id: "tavern",
    district: "downtown",
    regulars: [easy("moe"), easy("barney")],
    phases: [
      [set(3), set(3)],
      [set(5), run(3)],
    ],
    keepScore: true,
    feats: [WIN, { kind: "lay-eight" }, { kind: "hit-rivals", count: 3 }],
  },
  {
    id: "bowling-alley",
    district: "downtown",
    regulars: [easy("homer"), easy("barney")],
    phases: [[set(5), set(3)], [colour(9)]],
    twist: "meltdown",
    feats: [WIN, { kind: "hits", count: 4 }, { kind: "quick-lay", turns: 4 }],
  },
  {
    id: "burger-joint",
    district: "downtown",
    regulars: [medium("krusty"), easy("bart")],
    phases: [
      [set(3), set(3)],
      [set(5), set(4)],
    ],
    twist: "donut-day",
    keepScore: true,
    feats: [WIN, { kind: "no-takes" }, { kind: "lay-alone" }],
  },
  {
    id: "comic-shop",
    district: "downtown",
    regulars: [easy("bart"), easy("homer")],
    phases: [[set(8)]],
    feats: [WIN, { kind: "lay-taken", cards: 2 }, { kind: "skips", count: 1 }],
  },
  {
    id: "police-station",
    district: "downtown",
    regulars: [medium("wiggum")],
    phases: [
      [set(4), set(3)],
      [set(6), set(2)],
    ],
    twist: "garage-sale",
    feats: [WIN, { kind: "skips", count: 2 }, { kind: "go-out" }],
  },
  {
    id: "town-hall",
    district: "downtown",
    regulars: [medium("marge"), easy("grampa"), easy("flanders")],
    phases: [
      [set(3), set(3)],
      [set(4), set(4)],
    ],
    keepScore: true,
    feats: [WIN, { kind: "lay-first" }, { kind: "swoop" }],
  },
  {
    id: "jazz-club",
    district: "edge-of-town",
    regulars: [medium("lisa")],
    phases: [[run(4)], [run(7)]],
    keepScore: true,
    feats: [WIN, { kind: "big-lay", cards: 8 }, { kind: "hits", count: 8 }],
  },
  {
    id: "tv-studio",
    district: "edge-of-town",
    regulars: [medium("krusty"), easy("bart")],
    phases: [[set(3), set(3)], [colour(7)]],
    twist: "blackout",
    keepScore: true,
    feats: [WIN, { kind: "quick-lay", turns: 3 }, { kind: "no-wilds" }],
  },
  {
    id: "pier",
    district: "edge-of-town",
    regulars: [medium("barney"), medium("grampa"), easy("homer")],
    phases: [[set(6)]],
    keepScore: true,
    feats: [WIN, { kind: "lay-taken", cards: 2 }, { kind: "hit-rivals", count: 2 }],
  },
  {
    id: "tyre-fire",
    district: "edge-of-town",
    regulars: [hard("moe")],
    phases: [
      [set(4), set(3)],
      [set(4), run(4)],
    ],
    twist: "blackout",
    keepScore: true,
    feats: [WIN, { kind: "low-score", points: 10 }, { kind: "lay-alone" }],
  },
  {
    id: "monorail",
    district: "edge-of-town",
    regulars: [medium("marge"), easy("homer")],
    phases: [
      [set(4), set(3)],
      [set(7), run(3)],
    ],
    twist: "monorail",
    feats: [WIN, { kind: "quick-lay", turns: 2 }, { kind: "go-out" }],
  },
  {
    id: "stadium",
    district: "edge-of-town",
    regulars: [hard("homer"), medium("barney"), easy("wiggum")],
    phases: [
      [set(4), set(3)],
      [set(5), run(5)],
    ],
    twist: "meltdown",
    keepScore: true,
    feats: [WIN, { kind: "big-lay", cards: 9 }, { kind: "hits", count: 7 }],
  },
  {
    id: "gorge",
    district: "hills",
    regulars: [hard("bart"), medium("homer")],
    phases: [[set(5)], [run(11)]],
    feats: [WIN, { kind: "no-takes" }, { kind: "hit-rivals", count: 3 }],
  },
  {
    id: "camp",
    district: "hills",
    regulars: [hard("krusty"), medium("bart")],
    phases: [
      [set(3), set(3)],
      [set(4), set(4)],
    ],
    twist: "spite-fence",
    feats: [WIN, { kind: "no-takes" }, { kind: "go-out" }],
  },
  {
    id: "observatory",
    district: "hills",
    regulars: [hard("lisa"), medium("maggie")],
    phases: [[colour(6)], [colour(9)]],
    twist: "snow-day",
    keepScore: true,
    feats: [WIN, { kind: "no-wilds" }, { kind: "swoop" }],
  },
  {
    id: "recording-studio",
    district: "hills",
    regulars: [hard("barney"), medium("homer"), medium("wiggum")],
    phases: [[set(5)], [set(5), run(3)]],
    keepScore: true,
    feats: [WIN, { kind: "lay-eight" }, { kind: "lay-first" }],
  },
  {
    id: "mansion",
    district: "hills",
    regulars: [hard("burns"), hard("maggie")],
    phases: [
      [set(3), set(3)],
      [set(5), set(3)],
    ],
    twist: "donut-day",
    keepScore: true,
    feats: [WIN, { kind: "low-score", points: 10 }, { kind: "hit-rivals", count: 3 }],
  },
  {
    id: "power-plant",
    district: "hills",
    regulars: [hard("burns"), hard("homer"), medium("marge")],
    phases: [
      [set(4), set(4)],
      [set(5), run(3)],
    ],
    twist: "meltdown",
    keepScore: true,
    feats: [WIN, { kind: "go-out" }, { kind: "hits", count: 6 }],
  },
];

export function findStop(id: string | undefined): Stop | undefined {
  return STOPS.find((stop) => stop.id === id);
}
