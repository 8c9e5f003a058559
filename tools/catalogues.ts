import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";

const COMPILED = /\.json\?compiled$/;

/** `{names, list}`, `{at, day}` and `{seconds, wait}`. They are copied into each catalogue as text. */
const customFormatters = {
  list: (items: unknown, language: string): string =>
    new Intl.ListFormat(language).format((items as unknown[]).map(String)),
  day: (time: unknown, language: string): string =>
    new Intl.DateTimeFormat(language, { dateStyle: "medium" }).format(time as Date),
  wait: (time: unknown, language: string): string => {
    const seconds = Math.max(1, Number(time));
    const words = new Intl.RelativeTimeFormat(language);
    if (seconds < 60) return words.format(seconds, "second");
    if (seconds < 3600) return words.format(Math.ceil(seconds / 60), "minute");
    return words.format(Math.ceil(seconds / 3600), "hour");
  },
};

/**
 * Turns an import of `fr.json?compiled`, whose sentences are in ICU MessageFormat, into a module of
 * functions. Pages then need no parser, and a badly written sentence fails the build.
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
        const format = new MessageFormat(basename(file, ".json"), { customFormatters });
        return compileModule(format, JSON.parse(await readFile(file, "utf8")));
      },
    },
  };
}
