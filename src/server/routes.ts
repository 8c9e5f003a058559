import { join } from "node:path";
import { type Handler, Hono } from "hono";
import { serveStatic } from "hono/bun";
import { refuse } from "#engine/result.ts";
import { addGuards } from "./guards.ts";
import { withPreview } from "./preview.ts";
import type { Rooms } from "./rooms.ts";
import { type Environment, type OpenGame, type RouteContext, respond } from "./served-game.ts";
import type { Store } from "./store.ts";

interface Parts {
  readonly games: readonly OpenGame[];
  readonly rooms: Rooms;
  readonly store: Store;
  /** The folder of built pages. */
  readonly site: string;
  readonly env: Environment;
  readonly report: (error: unknown) => undefined;
}

/** Everything that the server answers over HTTP. */
export function makeRoutes({ games, rooms, store, site, env, report }: Parts): Hono<RouteContext> {
  const app = new Hono<RouteContext>();
  addGuards(app, env);
  app.onError((error, context) => {
    report(error);
    return respond(context, refuse("not-saved"));
  });

  app.get("/healthz", async (context) => {
    await store.check();
    return context.json({ ok: true });
  });

  for (const game of games) app.route(`/api/${game.kit.game.id}`, game.routes(rooms));
  app.all("/api/*", (context) => respond(context, refuse("no-such-route")));

  app.get("*", async (context, next) => {
    await next();
    // An asset's name holds the hash of its content. Anything else may change with a release.
    const lasting = context.res.ok && context.req.path.startsWith("/assets/");
    context.header("Cache-Control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
  });
  const page: Handler<RouteContext> = async (context) => {
    const link = new URL(context.req.url);
    const [, first] = link.pathname.split("/");
    const known = first === "" || games.some(({ kit }) => kit.game.id === first);
    // The page matters more than its preview, and must load while the database is down.
    const previews = await Promise.all(games.map((game) => game.preview?.(link).catch(report)));
    const html = await Bun.file(join(site, "index.html")).text();
    const preview = previews.find((each) => each !== undefined);
    return context.html(preview ? withPreview(html, preview) : html, known ? 200 : 404);
  };
  app.get("/", page);
  app.get("*", serveStatic({ root: site, precompressed: true }));
  app.get("/assets/*", (context) => context.notFound());
  app.get("*", page);
  return app;
}
