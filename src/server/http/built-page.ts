// The site's one HTML page: read once for each build, and sent compressed.

import { statSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import type { InlineHashes } from "./guards.ts";

/** A page with a link's preview is compressed for one request, and level 11 takes 30 times as long. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

type Encoding = "br" | "gzip";

export class BuiltPage {
  readonly html: string;
  readonly #inline: InlineHashes;
  readonly #compressed: Partial<Record<Encoding, Buffer<ArrayBuffer>>> = {};

  constructor(html: string) {
    this.html = html;
    this.#inline = { scripts: hashesOf("script", html), styles: hashesOf("style", html) };
  }

  /** The page's first script, from which an open tab learns that the server has another release. */
  get script(): string | undefined {
    return /<script type="module"[^>]* src="([^"]+)"/.exec(this.html)?.[1];
  }

  /** Sends the page, or a version of it that has the same inline scripts and styles. */
  send(context: Context, status: 200 | 404, html = this.html): Response {
    context.set("inlineHashes", this.#inline);
    context.header("Content-Type", "text/html; charset=UTF-8");
    const tag = `"${Bun.hash(html).toString(36)}"`;
    // Weak, because the same tag stands for each encoding.
    context.header("ETag", `W/${tag}`);
    if (status === 200 && context.req.header("If-None-Match")?.includes(tag)) {
      return context.body(null, 304);
    }
    const encoding = encodingFor(context);
    if (!encoding) return context.body(html, status);
    return context.body(this.#compress(html, encoding), status, { "Content-Encoding": encoding });
  }

  #compress(html: string, encoding: Encoding): Buffer<ArrayBuffer> {
    if (html !== this.html) {
      return encoding === "br" ? brotliCompressSync(html, QUICK_BROTLI) : gzipSync(html);
    }
    this.#compressed[encoding] ??=
      encoding === "br" ? brotliCompressSync(html) : gzipSync(html, { level: 9 });
    return this.#compressed[encoding];
  }
}

/** Gives the page in a file, which is read again if a new build replaces it under a running server. */
export function followPage(
  path: string,
  prepare: (html: string) => string,
): () => Promise<BuiltPage> {
  let known: { readonly version: string; readonly page: BuiltPage } | undefined;
  return async () => {
    const { mtimeMs, size } = statSync(path);
    const version = `${mtimeMs} ${size}`;
    if (known?.version === version) return known.page;
    const page = new BuiltPage(prepare(await Bun.file(path).text()));
    known = { version, page };
    return page;
  };
}

function encodingFor(context: Context): Encoding | undefined {
  const chosen = accepts(context, {
    header: "Accept-Encoding",
    supports: ["br", "gzip"],
    default: "",
    // Browsers name gzip first, and mean no preference by it.
    match: (accepted, { supports }) =>
      supports.find((name) => accepted.some(({ type, q }) => type === name && q > 0)) ?? "",
  });
  return chosen === "br" || chosen === "gzip" ? chosen : undefined;
}

function hashesOf(tag: "script" | "style", html: string): string[] {
  return Array.from(html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs")), ([, text = ""]) =>
    // A browser hashes the text after it has changed every line ending to a line feed.
    Bun.CryptoHasher.hash("sha256", text.replaceAll("\r\n", "\n"), "base64"),
  );
}
