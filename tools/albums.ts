// Packs Number 8's many small pictures into a few files. The cards share so much that together they
// compress to the size of eight of them apart. The theme keeps one SVG file for each picture.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { PACK_SAMPLES } from "../src/games/number8/theme/pack-samples.ts";

/** What is seen together travels together. A picture that matches none stays a file of its own. */
const ALBUMS = {
  buttons: /^ui-button-/,
  cards: /^card-/,
  figures: /^figure-/,
  portraits: /^(avatar|icon-phase|icon-own)-/,
  stickers: /^(badge|reaction)-/,
};

const PICTURE = /\/number8\/theme\/(art|packs\/[^/]+)\/[^/]+\.svg\?url&no-inline$/;

/** In a build, a picture's address is that of its album: a JSON file of SVG texts by name. */
export function albums(): Plugin {
  const texts = new Map<string, string>();
  let root = "";
  return {
    name: "albums",
    apply: "build",
    enforce: "pre",
    configResolved(config): void {
      root = config.root;
    },
    load: {
      filter: { id: PICTURE },
      handler(id): Rolldown.LoadResult {
        const file = id.replace(/\?.*/, "");
        const album = albumOf(file);
        if (!album) return undefined;
        const key = join(dirname(file), album);
        const source = texts.get(key) ?? makeAlbum(dirname(file), album);
        texts.set(key, source);
        // Equal files become one, which then lists each of its pictures as a source.
        const originalFileName = relative(root, file).replaceAll("\\", "/");
        const name = `${album}.album.json`;
        const asset = this.emitFile({ type: "asset", name, originalFileName, source });
        return { code: `export default "__VITE_ASSET__${asset}__";`, moduleType: "js" };
      },
    },
  };
}

function albumOf(file: string): string | undefined {
  const name = basename(file, ".svg");
  // The options show these of every pack, before any pack has been downloaded.
  if (basename(dirname(dirname(file))) === "packs" && PACK_SAMPLES.includes(name)) return undefined;
  return Object.entries(ALBUMS).find(([, names]) => names.test(name))?.[0];
}

function makeAlbum(folder: string, album: string): string {
  // Sorted by their endings, a character's four cards are near enough for gzip to see the likeness.
  const backwards = (name: string): string => [...name].reverse().join("");
  const pictures = readdirSync(folder)
    .filter((name) => name.endsWith(".svg") && albumOf(join(folder, name)) === album)
    .sort((a, b) => (backwards(a) < backwards(b) ? -1 : 1))
    .map((name) => [basename(name, ".svg"), readFileSync(join(folder, name), "utf8")]);
  return JSON.stringify(Object.fromEntries(pictures));
}
