import type { Plugin } from "vite";

/** It counts only at the very top of a script. See https://v8.dev/blog/explicit-compile-hints. */
const HINT = "//# allFunctionsCalledOnLoad\n";

/** A component, or anything of a room's. */
const PAGE_CODE = /\.tsx$|\/web\/room\//;

/**
 * Asks Chrome to compile each of our screens' scripts whole, on another thread, while it downloads.
 * Left to itself it compiles each function on the main thread when that is first called, which is
 * over a quarter of the script time of a first screen. A script with no screens is mostly a library,
 * of which little runs.
 */
export function compileHints(): Plugin {
  return {
    name: "compile-hints",
    generateBundle: {
      // After Vite has put its own list of preloads at the top.
      order: "post",
      handler(_, bundle): void {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || !file.moduleIds.some((id) => PAGE_CODE.test(id))) continue;
          file.code = HINT + file.code;
          // A source map, if one was asked for, has to count the new line too.
          const map = bundle[`${file.fileName}.map`];
          if (map?.type === "asset") map.source = `${map.source}`.replace('"mappings":"', "$&;");
        }
      },
    },
  };
}
