// The addresses of the game's pictures, which tools/number8-art draws.

const FILES = import.meta.glob<string>("./art/*.svg", {
  query: "?url",
  import: "default",
  eager: true,
});

function art(name: string): string {
  const url = FILES[`./art/${name}.svg`];
  if (url === undefined) throw new Error(`Number 8 has no picture named ${name}.svg`);
  return url;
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

export const WILD_ART = art("card-wild-plum");
export const SKIP_ART = art("card-skip-train");
export const BACK_ART = art("card-back-number8");
export const LOGO_ART = art("ui-logo-number8");

export function avatarArt(id: Character): string {
  return art(`avatar-${id}`);
}
