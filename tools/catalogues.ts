import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import MessageFormat, { type CustomFormatter } from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";
import { day, list, wait } from "../src/web/text/formatters.ts";

const COMPILED = /\.json\?compiled$/;

const FORMATTERS = "#web/text/formatters.ts";

const customFormatters = Object.fromEntries(
  Object.entries({ list, day, wait }).map(([id, formatter]) => [
    id,
    { formatter: formatter as CustomFormatter, id, module: FORMATTERS },
  ]),
);

/** How the library writes a sentence that has no gaps. */
const CONSTANT = /: \(\) => (?=")/g;

/**
 * Turns an import of `fr.json?compiled`, whose sentences are in ICU MessageFormat, into a module of
 * strings and functions. Pages then need no parser, and a badly written sentence fails the build.
 */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    enforce: "pre",
    // Under another ending, so that Vite does not take the result for JSON.
    resolveId: {
      filter: { id: COMPILED },
      async handler(source, importer): Promise<string | undefined> {
        const file = await this.resolve(source.replace(COMPILED, ".json"), importer);
        return file?.id.replace(/\.json$/, ".catalogue.js");
      },
    },
    load: {
      filter: { id: /\.catalogue\.js$/ },
      async handler(id): Promise<string> {
        const file = id.replace(/\.catalogue\.js$/, ".json");
        this.addWatchFile(file);
        return compile(basename(file, ".json"), JSON.parse(await readFile(file, "utf8")));
      },
    },
  };
}

function compile(language: string, sentences: Parameters<typeof compileModule>[1]): string {
  return compileModule(new MessageFormat(language, { customFormatters }), sentences)
    .replace('from "@messageformat/runtime";', `from "${FORMATTERS}";`)
    .replace(CONSTANT, ": ");
}
