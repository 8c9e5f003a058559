// The addresses of the game's pictures, which tools/number8-art draws. A card pack can
// replace any picture that a function gives, so call it while rendering and do not keep the answer.

import { makeObservable } from "#web/state/observable.ts";
import { pictureIn } from "./albums.ts";

const FILES = import.meta.glob<string>("./art/*.svg", {
  // Small files would otherwise become data URLs, whose quotes break a CSS url().
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** The file that holds a picture, which may be an album. */
export function standardFile(name: string): string {
  const url = FILES[`./art/${name}.svg`];
  if (url === undefined) throw new Error(`Number 8 has no picture named ${name}.svg`);
  return url;
}

export function standardArt(name: string): string {
  return pictureIn(standardFile(name), name);
}

/** The files of the card pack in play, by their pictures' names, unless that is the standard pack. */
export const packPictures = makeObservable<ReadonlyMap<string, string> | undefined>(undefined);

function fileOf(name: string): string {
  return packPictures.get()?.get(name) ?? standardFile(name);
}

function art(name: string): string {
  return pictureIn(fileOf(name), name);
}

/** The files that hold the pictures whose names match. */
export function filesOf(names: RegExp): string[] {
  const all = Object.keys(FILES).map((path) => path.slice("./art/".length, -".svg".length));
  return [...new Set(all.filter((name) => names.test(name)).map(fileOf))];
}

/** In card order, 1 to 12. */
export const CAST = [
  "homer",
  "marge",
  "bart",
  "lisa",
  "maggie",
  "grampa",
  "burns",
  "barney",
  "moe",
  "krusty",
  "flanders",
  "wiggum",
] as const;
export type Character = (typeof CAST)[number];

export function faceArt(colour: "red" | "green" | "blue" | "yellow", number: number): string {
  return art(`card-${colour}-${CAST[number - 1]}-${String(number).padStart(2, "0")}`);
}

export function wildArt(): string {
  return art("card-wild-plum");
}

export function skipArt(): string {
  return art("card-skip-train");
}

export function backArt(): string {
  return art("card-back-number8");
}

/** Ralph has no number and takes no seat, but he is the face of the Easy level. */
export function avatarArt(id: Character | "ralph"): string {
  return art(`avatar-${id}`);
}

/** Head to foot, with props, 300 by 370. */
export function figureArt(id: Character): string {
  return art(`figure-${id}`);
}

const PHASES = [
  "steamed-hams",
  "monorail",
  "canyonero",
  "salad",
  "chalkboard",
  "game-design",
  "dental-plan",
  "number8",
];

/** `phase` counts from 1. */
export function phaseArt(phase: number): string {
  return art(`icon-phase-${PHASES[phase - 1]}-0${phase}`);
}

/** For a phase that is not one of the standard eight, by the kind of its biggest group. */
export function ownPhaseArt(kind: "set" | "run" | "colour"): string {
  return art(`icon-own-${kind}`);
}

/** A Springfield Event's scene, 400 by 300, with its own rounded outline and no title. */
export function twistArt(id: string): string {
  return art(`twist-${id}`);
}

/** An achievement's medal, 128 by 128. */
export function badgeArt(id: string): string {
  return art(`badge-${id}`);
}

/** A face, 128 by 128, that is still clear at 40 px. */
export function reactionArt(id: string): string {
  return art(`reaction-${id}`);
}

/** A sticker for the cards laid in Steamed Hams. */
export const HAMBURGER_ART = standardArt("icon-mark-hamburger");

export const BACKGROUNDS = ["springfield", "moes-tavern", "krusty-burger", "power-plant"] as const;
export type Background = (typeof BACKGROUNDS)[number];

/** Each round is played in the next place. */
export function backgroundOfRound(roundNumber: number): Background {
  return BACKGROUNDS[(roundNumber - 1) % BACKGROUNDS.length] ?? BACKGROUNDS[0];
}

/** 1920 by 1080, with its subject in the middle, so that `center / cover` works on a phone. */
export function backgroundArt(place: Background): string {
  return art(`background-${place}`);
}

/** Goes behind the discard pile, about 1.6 times a card's size so that it shows round the card. */
export const TYRE_FIRE_ART = standardArt("ui-discard-tyre-fire");
/** Goes over a discarded card, at the card's size. */
export const SCORCH_ART = standardArt("ui-discard-scorch");

export const BUTTON_STYLES = [
  "donut",
  "can",
  "hotdog",
  "rod",
  "monorail",
  "pencil",
  "ticket",
  "valentine",
] as const;
export type ButtonStyle = (typeof BUTTON_STYLES)[number];

export const BUTTON_STATES = ["normal", "hover", "active"] as const;

/** For `border-image: url(…) 0 40 fill / 0 W`, where W is half the button's height. Takes dark text. */
export function buttonArt(style: ButtonStyle, state: (typeof BUTTON_STATES)[number]): string {
  return art(`ui-button-${style}-${state}`);
}

/** 600 by 200. */
export const LOGO_ART = standardArt("ui-logo-number8");

/** A 1920 by 1080 sky whose clouds part once, in two seconds. */
export const CLOUDS_ANIMATION = standardArt("animation-loading-clouds");

// These loop by themselves in an <img>, and keep still for a viewer who asks for reduced motion.
export const NUMBER8_ANIMATION = standardArt("animation-phase-number8");
export const WOOHOO_ANIMATION = standardArt("animation-win-woohoo");

/** The Wild's plum or the Skip's train, off its card and moving as those above do. */
export function cameoArt(who: "plum" | "train"): string {
  return art(who === "plum" ? "animation-wild-plum" : "animation-skip-train");
}

export function cssUrl(address: string): string {
  return `url("${address}")`;
}
