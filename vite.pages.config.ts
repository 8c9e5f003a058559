import { mergeConfig } from "vite";
import { loadEnvFile } from "./src/app/cli/env-file.ts";
import { PAGE_COLOUR } from "./src/games/number8/theme/colours.ts";
import { cname } from "./tools/cname.ts";
import { siteConfig } from "./vite.config.ts";

await loadEnvFile(process.env);

/**
 * What only a server's site uses. Its callers test `IS_STATIC_SITE`, but the bundler would still keep
 * whatever these modules set up as they load.
 */
const NEEDS_SERVER =
  /\/src\/(web\/(code|copy|devices|player|push|room\/(pace|screens)|watch)|games\/number8\/ui\/online)\/(?!setting\.ts).*\.tsx?$/;

export default mergeConfig(
  siteConfig({
    isStatic: true,
    manifest: {
      name: "Number 8",
      short_name: "Number 8",
      description: "A cartoon card game of sets, runs and eight phases.",
      theme_color: PAGE_COLOUR,
      background_color: PAGE_COLOUR,
    },
  }),
  {
    root: "src/app/pages",
    // Relative addresses let one build work at a domain's root and under any sub-path.
    base: "./",
    build: {
      outDir: "../../../dist-pages",
      rolldownOptions: {
        treeshake: { moduleSideEffects: [{ test: NEEDS_SERVER, sideEffects: false }] },
      },
    },
    plugins: [cname(process.env.CNAME)],
  },
);
