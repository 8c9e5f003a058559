import { join } from "node:path";
import type { Millis } from "#engine/game.ts";

export interface Link {
  readonly bitsPerSecond: number;
  readonly roundTrip: Millis;
}

export interface StaticServer {
  readonly url: string;
  /** Bytes sent for each file so far, as compressed. */
  readonly sent: ReadonlyMap<string, number>;
  stop(): Promise<void>;
}

export interface StaticOptions {
  /** Called on every request, so that a test can switch to a new version. */
  readonly folder: () => string;
  readonly path?: string;
  /** Slows every response, a service worker's too, as if they shared one connection. */
  readonly link?: Link;
  /** Addresses that open the site's one page, besides the root. */
  readonly routes?: readonly string[];
}

const COMPRESSED = /\.(html|js|css|svg|txt|tsv|json|webmanifest)$/;

/** Serves files on loopback as a static host does: gzipped, with no fallback page. */
export function serveStatic({
  folder,
  path = "/",
  link,
  routes = [],
}: StaticOptions): StaticServer {
  const sent = new Map<string, number>();
  let linkFreeAt = 0;

  async function throttle(bytes: number): Promise<void> {
    if (!link) return;
    const start = Math.max(linkFreeAt, performance.now() + link.roundTrip);
    linkFreeAt = start + (bytes * 8 * 1000) / link.bitsPerSecond;
    await Bun.sleep(linkFreeAt - performance.now());
  }

  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request: Request): Promise<Response> {
      const { pathname } = new URL(request.url);
      const asked = pathname.slice(path.length);
      const name = ["", ...routes].includes(asked) ? "index.html" : asked;
      const file = Bun.file(join(folder(), name));
      if (!pathname.startsWith(path) || !(await file.exists())) {
        return new Response("Not found", { status: 404 });
      }
      const gzip = COMPRESSED.test(name);
      const body = gzip ? Bun.gzipSync(await file.bytes()) : await file.bytes();
      sent.set(name, body.length);
      await throttle(body.length);
      const headers = new Headers({ "content-type": file.type, "cache-control": "max-age=600" });
      if (gzip) headers.set("content-encoding", "gzip");
      return new Response(body, { headers });
    },
  });
  return { url: `http://127.0.0.1:${server.port}${path}`, sent, stop: () => server.stop(true) };
}
