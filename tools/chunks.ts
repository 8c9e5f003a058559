// How a site is cut into scripts, and where its files go. A page loads the shared script, one
// game's play script with the features that it uses, and their catalogues. The game's extras follow.
// What is imported with `import()` besides, such as a game's other pages, has a script of its own.

import { basename, dirname } from "node:path";
import type { Rolldown } from "vite";

type Graph = Rolldown.ChunkingContext;

/**
 * Large things that games share, and that only some of their screens use. Each is a script of the
 * modules that match and of all that only they import. One may import only those above it.
 */
const FEATURES: readonly (readonly [name: string, roots: RegExp])[] = [
  ["local-room", /\/web\/room\/useLocalRoom\./],
  ["server-room", /\/web\/room\/(useServerRoom|server-connection)\./],
  [
    "room-screens",
    /\/(RoomRoutes|JoinScreen|Seat(Screen|List|Links)|Invite|Pace|WaitingNote|useRecap|ShowOnTv|Share)\./,
  ],
];

/**
 * Small late pages that many people arrive at. Each is one script, in which the pages that follow
 * it find what they share with it.
 */
const LANDINGS: readonly (readonly [name: string, root: RegExp])[] = [
  ["teach", /\/TeachPage\.tsx$/],
  ["join", /\/pupil\/Routes\.tsx$/],
];

/** Each game's files have a folder, so that a site of one game can leave the others uncached. */
export function folderOf(source: string | null | undefined): string {
  const game = gameOf(source ?? "");
  return game ? `assets/${game}` : "assets";
}

function gameOf(source: string): string | undefined {
  return /(?:src|\.\.)\/games\/([^/]+)\//.exec(source.replaceAll("\\", "/"))?.[1];
}

/**
 * Left to itself, the bundler makes a script for every set of modules that some of these share.
 * So each module goes with whatever needs it soonest: the page, a game's play, or its extras.
 */
export const chunks: Rolldown.OutputOptions = {
  chunkFileNames({ facadeModuleId, name }): string {
    if (name.includes("/")) return "assets/[name]-[hash].js";
    const optional = isOptional(facadeModuleId ?? "") ? "/optional" : "";
    return `${folderOf(facadeModuleId)}${optional}/[name]-[hash].js`;
  },
  codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf }] },
};

function chunkOf(id: string, graph: Graph): string | undefined {
  // A game's extras share it with the copy, and no first screen needs it.
  if (id.includes("/node_modules/fflate/")) return "fflate";
  // The TV's few sentences are not worth a request, so its script has them in every language.
  if (/\/watch\/tv\/text\/\w+\.catalogue/.test(id)) return "tv";
  const users = entriesThatImport(id, graph);
  if (users.some(({ isEntry }) => isEntry)) return "index";
  const games = new Set(users.map((user) => gameOf(user.id)));
  const [game] = games;
  if (users.length > 0 && users.every(isTv)) return games.size === 1 && game ? `${game}/tv` : "tv";
  // Every catalogue needs these, and none should wait for another script.
  if (/\/(@messageformat|make-plural)\//.test(id)) return "index";
  if (games.size > 1) return sharedChunkOf(id, graph, users);
  // A small hook that two of the pages outside the games share is not worth a request of its own.
  if (!game && users.length > 1 && id.includes("/web/state/")) return "index";
  // Your data, the copy and linking all read the saved data.
  if (!game && users.length > 1 && id.includes("/web/backup/")) return "saved-data";
  if (users.some(isPlay)) return `${game}/play`;
  // The pages that lead to a late table open without it, so what they share with it is in play.
  if (users.some(leadsToTable) && users.some((user) => isTable(user) || isExtras(user))) {
    return `${game}/play`;
  }
  if (users.some(isTable)) return `${game}/table`;
  // What a link's first screen shares with the editor that made the link is in the link's script.
  if (users.some((user) => user.id.endsWith("/ui/received.ts"))) return `${game}/received`;
  // A page that a link opens needs a few small things of the extras, and must not wait for the rest.
  if (users.some(isExtras)) return `${game}/${users.some(isLanding) ? "play" : "extras"}`;
  const landing = LANDINGS.find(([, root]) => users.some((user) => root.test(user.id)));
  if (landing) return `${game}/${landing[0]}`;
  return game && pagesChunkOf(game, users);
}

/** What two games use is a feature's, or else in the shared script if any first screen needs it. */
function sharedChunkOf(id: string, graph: Graph, users: readonly Rolldown.ModuleInfo[]): string {
  // A second stylesheet would cost a first screen more time than these few rules do.
  if (id.endsWith(".css")) return "index";
  const feature = FEATURES.find(([, roots]) => entriesThatImport(id, graph, roots).length === 0);
  const isNeededSoon = users.some((user) => isPlay(user) || isTable(user) || isLanding(user));
  return feature?.[0] ?? (isNeededSoon ? "index" : "later");
}

/**
 * A game's other pages, and what several of them share, are named after their folders. An optional
 * script is loaded by a page, so it finds what the two share in that page's script.
 */
function pagesChunkOf(game: string, users: readonly Rolldown.ModuleInfo[]): string | undefined {
  const ids = users.map(({ id }) => id).filter((id) => !isOptional(id));
  const isPage = (id: string): boolean => id.endsWith(".tsx");
  const names = ids.map((id) => basename(isPage(id) ? dirname(id) : id, ".ts"));
  return ids.some(isPage) ? `${game}/${names.sort().join("_")}` : undefined;
}

/** The service worker does not precache a script whose source is in a folder of this name. */
function isOptional(source: string): boolean {
  return /[\\/]src[\\/].*[\\/]optional[\\/]/.test(source);
}

/** A game that opens on a menu can load its table after it. */
function isTable({ id }: Rolldown.ModuleInfo): boolean {
  return id.endsWith("/ui/game/screens.ts");
}

function leadsToTable({ id, importedIds }: Rolldown.ModuleInfo): boolean {
  return id.endsWith("/PhasesDialog.tsx") || importedIds.some((id) => id.endsWith("/game/lazy.ts"));
}

function isLanding({ id }: Rolldown.ModuleInfo): boolean {
  return LANDINGS.some(([, root]) => root.test(id));
}

function isExtras({ id }: Rolldown.ModuleInfo): boolean {
  return id.endsWith("/ui/extras.ts");
}

/** Only watchers load a TV: the frame that all share, and their game's own. */
function isTv({ id }: Rolldown.ModuleInfo): boolean {
  return /\/tv\/[^/]+$/.test(id);
}

/** A game's root component is what its box imports with `import()`. */
function isPlay({ dynamicImporters }: Rolldown.ModuleInfo): boolean {
  return dynamicImporters.some((importer) => importer.endsWith("box.ts"));
}

/**
 * The page's entry and the targets of `import()` that cannot load without this module. Those that
 * reach it only through a module which matches `except` are left out.
 */
function entriesThatImport(id: string, graph: Graph, except?: RegExp): Rolldown.ModuleInfo[] {
  const reached = new Set([id]);
  const entries = [];
  // A loop over a set also visits what is added on the way.
  for (const each of reached) {
    const module = graph.getModuleInfo(each);
    if (!module || except?.test(each)) continue;
    if (module.isEntry || module.dynamicImporters.length > 0) entries.push(module);
    for (const importer of module.importers) reached.add(importer);
  }
  return entries;
}
