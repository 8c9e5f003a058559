import { join } from "node:path";
import { type Context, type Handler, Hono, type MiddlewareHandler } from "hono";
import { serveStatic } from "hono/bun";
import { except } from "hono/combine";
import type { GameLabel } from "#engine/label.ts";
import { withPreview } from "../preview.ts";
import type { OpenGame } from "../served-game.ts";
import { manifestOfOnly, pageOfOnly } from "./only-game.ts";

/** In bytes. No built file has a longer path, and Bun throws for one that the system refuses. */
const LONGEST_FILE_PATH = 255;

/** The service worker caches the page under its file's name. */
const ROOT_PATHS = ["/", "/index.html"];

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
  const readPage = (): Promise<string> => Bun.file(join(site, "index.html")).text();
  const page: Handler = async (context) => {
    const link = new URL(context.req.url);
    const [, first] = link.pathname.split("/");
    const known =
      ROOT_PATHS.includes(link.pathname) || games.some(({ kit }) => kit.game.id === first);
    const built = await readPage();
    const html = only ? pageOfOnly(only, built) : built;
    // The page matters more than its preview, and must load while the database is down.
    const previews = await Promise.all(games.map((game) => game.preview?.(link).catch(report)));
    const preview = previews.find((each) => each !== undefined);
    const previewed = preview ? withPreview(html, preview, only?.title) : html;
    return context.html(previewed, known ? 200 : 404);
  };

  const pages = new Hono()
    .get("*", setCacheHeaders)
    .on("GET", ROOT_PATHS, page)
    .get("/release.json", async (context) => context.json({ script: scriptOf(await readPage()) }));
  if (only) {
    pages.get("/manifest.webmanifest", async (context) => {
      const manifest = manifestOfOnly(only, await Bun.file(join(site, context.req.path)).json());
      return context.json(manifest, 200, { "Content-Type": "application/manifest+json" });
    });
  }
  return pages
    .get("*", except(isTooLongForAFile, serveStatic({ root: site, precompressed: true })))
    .get("/assets/*", (context) => context.notFound())
    .get("*", page);
}

/** The page's first script, from which an open tab learns that the server has another release. */
function scriptOf(page: string): string | undefined {
  return /<script type="module"[^>]* src="([^"]+)"/.exec(page)?.[1];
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
