// Builds a site's `inline.ts`, with its styles, into the page. That is a second, small build, made
// once the names of the site's files are known, so that it can name them.

import { dirname, extname, join, resolve } from "node:path";
import {
  build,
  type HtmlTagDescriptor,
  normalizePath,
  type Plugin,
  type ResolvedConfig,
  type Rolldown,
} from "vite";
import { LANGUAGES } from "../src/engine/language.ts";
import type { BuiltFiles } from "../src/web/arrival/arrival.ts";

const PRELOAD = /\?preload$/;
/** Keeps Vite from reading a picture or a JSON file that is only being named. */
const NAMED = /^\0preload:(.*)\.js$/;
/** A chunk also lists the pictures and JSON files that it only names, or takes a part of. */
const SCRIPT = /\.[jt]sx?$/;

/** Vite's own links, which would hold up the first paint. The inline script loads the same files. */
const STYLESHEET = /\s*<link rel="stylesheet"[^>]*>/g;

export function arrival(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "arrival",
    configResolved(resolved): void {
      config = resolved;
    },
    transformIndexHtml: {
      order: "post",
      // The development server has no bundle, so there the script preloads nothing.
      handler: async (html, { bundle = {} }) => ({
        html: compact(html.replace(STYLESHEET, "")),
        tags: await buildInline(config, (source) => builtFilesOf(source, bundle, config)),
      }),
    },
  };
}

/** Takes out the comments of markup and the line breaks between its tags, which no minifier sees. */
function compact(text: string): string {
  return text
    .replace(/\s*<!--.*?-->/gs, "")
    .replace(/>\n\s*</g, "><")
    .trim();
}

async function buildInline(
  site: ResolvedConfig,
  filesOf: (source: string) => BuiltFiles,
): Promise<HtmlTagDescriptor[]> {
  const { output } = (await build({
    configFile: false,
    root: site.root,
    logLevel: "warn",
    publicDir: false,
    define: site.define,
    plugins: [preloadImports(filesOf)],
    build: {
      write: false,
      target: site.build.target,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(site.root, "inline.ts"),
        output: { format: "iife" },
        // Taking a constant from one of the app's modules then brings in none of its libraries.
        treeshake: { moduleSideEffects: false },
        checks: { bundlerTimings: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output.map((file) =>
    file.type === "chunk"
      ? { tag: "script", children: compact(file.code), injectTo: "body-prepend" }
      : { tag: "style", children: `${file.source}`.trim(), injectTo: "head" },
  );
}

function preloadImports(filesOf: (source: string) => BuiltFiles): Plugin {
  return {
    name: "preload-imports",
    enforce: "pre",
    resolveId: {
      filter: { id: PRELOAD },
      async handler(specifier, importer): Promise<string> {
        const path = specifier.replace(PRELOAD, "");
        const source = (await this.resolve(path, importer))?.id;
        return source ? `\0preload:${source}.js` : this.error(`${importer} cannot find ${path}`);
      },
    },
    load: {
      filter: { id: NAMED },
      handler: (id) => `export default ${JSON.stringify(filesOf(id.replace(NAMED, "$1")))};`,
    },
  };
}

type BuiltFile = Rolldown.OutputBundle[string];

/** The files that a source was built into. There are none if this site leaves it out, or inlines it. */
function builtFilesOf(
  source: string,
  bundle: Rolldown.OutputBundle,
  { root, base }: ResolvedConfig,
): BuiltFiles {
  const files = Object.values(bundle);
  const sourcesOf = (file: BuiltFile): string[] =>
    file.type === "chunk"
      ? file.moduleIds.filter((id) => SCRIPT.test(id))
      : file.originalFileNames
          .filter((name) => !SCRIPT.test(name))
          .map((name) => normalizePath(resolve(root, name)));
  const entry = files.find((file) => file.type === "chunk" && file.isEntry);
  const shared = withImports(entry, bundle);

  function urlsOf(isWanted: (source: string) => boolean): string[] {
    const file = files.find((each) => sourcesOf(each).some(isWanted));
    return withImports(file, bundle)
      .filter((name) => file === entry || !shared.includes(name))
      .map((name) => base + name);
  }

  if (extname(source) !== ".json") return urlsOf((each) => each === source);
  const catalogues = LANGUAGES.map((language) => [
    language,
    urlsOf((each) => each.startsWith(`${dirname(source)}/${language}.`)),
  ]);
  return Object.fromEntries(catalogues);
}

/** The names of a file and of all that it imports, then of their styles in the cascade's order. */
function withImports(first: BuiltFile | undefined, bundle: Rolldown.OutputBundle): string[] {
  const names = new Set<string>();
  const styles = new Set<string>();
  function visit(file: BuiltFile | undefined): void {
    if (!file || names.has(file.fileName)) return;
    names.add(file.fileName);
    if (file.type !== "chunk") return;
    for (const name of file.imports) visit(bundle[name]);
    for (const name of file.viteMetadata?.importedCss ?? []) styles.add(name);
  }
  visit(first);
  return [...names, ...styles];
}
