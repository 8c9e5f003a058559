import { join } from "node:path";
import { type Context, type Handler, Hono, type MiddlewareHandler } from "hono";
import { serveStatic } from "hono/bun";
import { except } from "hono/combine";
import type { GameLabel } from "#engine/game.ts";
import type { OpenGame } from "../served-game.ts";
import { followPage } from "./built-page.ts";
import { previewClass, previewFamily, withPreview } from "./previews.ts";

/** In bytes. No built file has a longer path, and Bun throws for one that the system refuses. */
const LONGEST_FILE_PATH = 255;

/** The service worker caches the page under its file's name. */
const ROOT_PATHS = ["/", "/index.html"];

/** The first part of each address that belongs to no game. */
const SHARED_PAGES = ["family", "link"];

export interface PagesConfig {
  /** The folder of built pages. */
  readonly site: string;
  /** The game that is the whole site, if one is. */
  readonly only?: GameLabel;
  readonly games: readonly OpenGame[];
  readonly report: (error: unknown) => undefined;
}

/** The built files, and the site's one page at every other address. */
export function makePages({ site, only, games, report }: PagesConfig): Hono {
  const readPage = followPage(join(site, "index.html"), (html) =>
    only ? brandPage(only, html) : html,
  );
  const page: Handler = async (context) => {
    const link = new URL(context.req.url);
    const [, first] = link.pathname.split("/");
    const known =
      ROOT_PATHS.includes(link.pathname) ||
      SHARED_PAGES.includes(first ?? "") ||
      games.some(({ kit }) => kit.game.id === first);
    const built = await readPage();
    // The page matters more than its preview, and must load while the database is down.
    const previews = await Promise.all(games.map((game) => game.preview?.(link).catch(report)));
    const ofClasses = games.map(
      ({ kit, classRows }) => classRows && previewClass(kit.game.id, link),
    );
    const preview = [...previews, ...ofClasses, previewFamily(link)].find(Boolean);
    const previewed = preview ? withPreview(built.html, link, preview, only?.title) : built.html;
    return built.send(context, known ? 200 : 404, previewed);
  };

  const pages = new Hono()
    .get("*", setCacheHeaders)
    .on("GET", ROOT_PATHS, page)
    .get("/release.json", async (context) => context.json({ script: (await readPage()).script }));
  if (only) {
    pages.get("/favicon.ico", serveStatic({ root: site, path: iconOf(only, "favicon.ico") }));
    pages.get("/manifest.webmanifest", async (context) => {
      const manifest = brandManifest(only, await Bun.file(join(site, context.req.path)).json());
      return context.json(manifest, 200, { "Content-Type": "application/manifest+json" });
    });
  }
  return pages
    .get("*", except(isTooLongForAFile, serveStatic({ root: site, precompressed: true })))
    .get("/assets/*", (context) => context.notFound())
    .get("*", page);
}

function isTooLongForAFile({ req }: Context): boolean {
  return Buffer.byteLength(req.path) > LONGEST_FILE_PATH;
}

const setCacheHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  // An asset's name holds the hash of its content. Anything else may change with a release.
  const lasting = context.res.ok && context.req.path.startsWith("/assets/");
  context.header("Cache-Control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
  // Also on a plain copy, which a shared cache would otherwise hand to everyone for a year.
  context.header("Vary", "Accept-Encoding");
};

interface Manifest {
  readonly icons: readonly { readonly src: string }[];
}

/** Each game has its own version of the site's icons, in a folder named after it. */
const iconOf = ({ id }: GameLabel, file: string): string => `/icons/${id}/${file}`;

/**
 * Gives the site's page one game's title, description and icon. The script reads `data-game` to
 * show only that game.
 */
function brandPage(game: GameLabel, page: string): string {
  return new HTMLRewriter()
    .on("html", { element: (tag) => void tag.setAttribute("data-game", game.id) })
    .on("title", { element: (tag) => void tag.setInnerContent(game.title) })
    .on("meta[name=description]", {
      element: (tag) => void tag.setAttribute("content", game.blurb),
    })
    .on("link[rel$=icon]", {
      element: (tag) =>
        void tag.setAttribute("href", iconOf(game, "icon-192.png")).removeAttribute("type"),
    })
    .transform(page);
}

/** Gives the web app manifest one game's name, colour and icons. */
function brandManifest(game: GameLabel, manifest: Manifest): object {
  return {
    ...manifest,
    name: game.title,
    short_name: game.title,
    description: game.blurb,
    theme_color: game.colour,
    background_color: game.colour,
    icons: manifest.icons.map((icon) => ({ ...icon, src: iconOf(game, icon.src) })),
    shortcuts: [],
  };
}
