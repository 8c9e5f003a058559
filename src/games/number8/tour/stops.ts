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
      [set(2), set(2), set(2)],
    ],
    feats: [WIN, { kind: "go-out" }, { kind: "no-wilds" }],
  },
  {
    id: "next-door",
    district: "home-streets",
    regulars: [easy("flanders")],
    phases: [
      [set(3), set(3)],
      [run(4), set(3)],
    ],
    twist: "spite-fence",
    feats: [WIN, { kind: "lay-first" }, { kind: "hits", count: 2 }],
  },
  {
    id: "treehouse",
    district: "home-streets",
    regulars: [easy("bart"), easy("maggie")],
    phases: [
      [run(4), set(3)],
      [set(3), set(3)],
    ],
    twist: "donut-day",
    feats: [WIN, { kind: "quick-lay", turns: 3 }, { kind: "go-out" }],
  },
  {
    id: "corner-shop",
    district: "home-streets",
    regulars: [easy("wiggum"), easy("homer")],
    phases: [[set(2), set(2), set(2)], [colour(6)]],
    twist: "garage-sale",
    feats: [WIN, { kind: "skips", count: 1 }, { kind: "lay-eight" }],
  },
  {
    id: "school",
    district: "home-streets",
    regulars: [easy("bart"), medium("lisa")],
    phases: [[run(5)], [run(7)]],
    twist: "snow-day",
    feats: [WIN, { kind: "no-wilds" }, { kind: "go-out" }],
  },
  {
    id: "retirement-home",
    district: "home-streets",
    regulars: [medium("grampa")],
    phases: [
      [set(3), set(3)],
      [set(4), set(3)],
    ],
    keepScore: true,
    feats: [WIN, { kind: "low-score", points: 20 }, { kind: "go-out" }],
  },
  {
    id: "tavern",
    district: "downtown",
    regulars: [medium("moe"), easy("barney")],
    phases: [
      [set(3), set(3)],
      [set(5), run(3)],
    ],
    feats: [WIN, { kind: "lay-eight" }, { kind: "hit-rivals", count: 2 }],
  },
  {
    id: "bowling-alley",
    district: "downtown",
    regulars: [medium("homer")],
    phases: [[run(4), set(3)], [run(8)]],
    twist: "meltdown",
    feats: [WIN, { kind: "big-lay", cards: 8 }, { kind: "go-out" }],
  },
  {
    id: "burger-joint",
    district: "downtown",
    regulars: [medium("krusty"), easy("bart")],
    phases: [
      [set(3), set(3)],
      [set(4), set(4)],
    ],
    twist: "donut-day",
    feats: [WIN, { kind: "no-wilds" }, { kind: "hits", count: 3 }],
  },
  {
    id: "comic-shop",
    district: "downtown",
    regulars: [medium("bart")],
    phases: [[colour(7)], [set(4), set(4)]],
    keepScore: true,
    feats: [WIN, { kind: "lay-taken", cards: 2 }, { kind: "low-score", points: 20 }],
  },
  {
    id: "police-station",
    district: "downtown",
    regulars: [medium("wiggum"), easy("moe")],
    phases: [
      [run(4), set(3)],
      [set(4), run(4)],
    ],
    twist: "garage-sale",
    feats: [WIN, { kind: "skips", count: 2 }, { kind: "lay-first" }],
  },
  {
    id: "town-hall",
    district: "downtown",
    regulars: [medium("marge"), easy("grampa"), easy("flanders")],
    phases: [[set(4), run(4)]],
    keepScore: true,
    feats: [WIN, { kind: "lay-first" }, { kind: "hit-rivals", count: 1 }],
  },
  {
    id: "jazz-club",
    district: "edge-of-town",
    regulars: [hard("lisa")],
    phases: [[run(7)], [run(9)]],
    feats: [WIN, { kind: "no-wilds" }, { kind: "go-out" }],
  },
  {
    id: "tv-studio",
    district: "edge-of-town",
    regulars: [medium("krusty"), medium("bart")],
    phases: [[set(3), set(3)], [colour(7)]],
    twist: "blackout",
    feats: [WIN, { kind: "quick-lay", turns: 3 }, { kind: "hits", count: 3 }],
  },
  {
    id: "pier",
    district: "edge-of-town",
    regulars: [medium("barney"), medium("grampa")],
    phases: [[colour(7)], [run(8)]],
    feats: [WIN, { kind: "lay-taken", cards: 2 }, { kind: "go-out" }],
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
    feats: [WIN, { kind: "low-score", points: 20 }, { kind: "hits", count: 3 }],
  },
  {
    id: "monorail",
    district: "edge-of-town",
    regulars: [medium("homer"), hard("marge")],
    phases: [[run(8)], [run(9)]],
    twist: "monorail",
    feats: [WIN, { kind: "quick-lay", turns: 3 }, { kind: "go-out" }],
  },
  {
    id: "stadium",
    district: "edge-of-town",
    regulars: [medium("homer"), medium("barney"), medium("wiggum")],
    phases: [
      [run(4), set(3)],
      [set(4), run(4)],
    ],
    twist: "meltdown",
    feats: [WIN, { kind: "big-lay", cards: 8 }, { kind: "hit-rivals", count: 2 }],
  },
  {
    id: "gorge",
    district: "hills",
    regulars: [hard("bart"), medium("homer")],
    phases: [[run(10)]],
    keepScore: true,
    feats: [WIN, { kind: "swoop" }, { kind: "lay-first" }],
  },
  {
    id: "camp",
    district: "hills",
    regulars: [hard("krusty"), hard("bart")],
    phases: [
      [set(3), set(3)],
      [set(4), run(4)],
    ],
    twist: "spite-fence",
    feats: [WIN, { kind: "no-takes" }, { kind: "go-out" }],
  },
  {
    id: "observatory",
    district: "hills",
    regulars: [hard("lisa"), hard("maggie")],
    phases: [[colour(7)], [colour(8)]],
    twist: "snow-day",
    feats: [WIN, { kind: "lay-alone" }, { kind: "no-wilds" }],
  },
  {
    id: "recording-studio",
    district: "hills",
    regulars: [hard("barney"), medium("homer"), medium("wiggum")],
    phases: [[run(8)], [set(5), run(3)]],
    feats: [WIN, { kind: "lay-eight" }, { kind: "go-out" }],
  },
  {
    id: "mansion",
    district: "hills",
    regulars: [hard("burns"), hard("maggie")],
    phases: [
      [set(4), set(4)],
      [set(5), run(3)],
    ],
    twist: "donut-day",
    keepScore: true,
    feats: [WIN, { kind: "low-score", points: 30 }, { kind: "no-wilds" }],
  },
  {
    id: "power-plant",
    district: "hills",
    regulars: [hard("burns"), hard("homer"), hard("marge")],
    phases: [
      [set(4), run(4)],
      [set(5), run(3)],
    ],
    twist: "meltdown",
    keepScore: true,
    feats: [WIN, { kind: "go-out" }, { kind: "hits", count: 4 }],
  },
];

export function findStop(id: string | undefined): Stop | undefined {
  return STOPS.find((stop) => stop.id === id);
}
