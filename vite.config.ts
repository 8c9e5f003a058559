import { hash } from "node:crypto";
import { basename, dirname } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, mergeConfig, type Rolldown, type UserConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";
import { PACK_SAMPLES } from "./src/games/number8/theme/pack-samples.ts";
import { albums } from "./tools/albums.ts";
import { arrival } from "./tools/arrival.ts";
import { catalogues } from "./tools/catalogues.ts";
import { chunks, folderOf } from "./tools/chunks.ts";
import { compileHints } from "./tools/compile-hints.ts";
import { fontLicences } from "./tools/font-licences.ts";
import { oldestBrowsers } from "./tools/oldest-browsers.ts";

/** What both sites share with the development server. */
export const common = defineConfig({
  plugins: [react(), catalogues(), albums(), oldestBrowsers(), arrival()],
});

/** As Vite names a class, but without its line number, which costs a first screen a kilobyte. */
function scopedName(name: string, _file: string, css: string): string {
  return `${name}_${hash("sha1", css, "base64url").slice(0, 5)}`;
}

interface Site {
  /** Whether it is for a host that has no server. */
  readonly isStatic: boolean;
  readonly manifest: Partial<ManifestOptions>;
}

/** The build of either site: how it is split into files, and its service worker. */
export function siteConfig({ isStatic, manifest }: Site): UserConfig {
  /** Whether the service worker waits until a file is used. A static site precaches its sound. */
  function isOptional(source: string): boolean {
    if (source.endsWith(".mp3")) return !isStatic;
    if (basename(dirname(source)) === "optional") return true;
    return source.includes("/theme/packs/") && !PACK_SAMPLES.includes(basename(source, ".svg"));
  }

  const output: Rolldown.OutputOptions = {
    ...chunks,
    assetFileNames({ names: [name = ""], originalFileNames: sources }): string {
      // A stylesheet is named after its script. Vite works out the relative addresses in it from
      // the folder given here, so that cannot be left to `[name]`.
      if (name.endsWith(".css")) return `assets/${name.replace(/\.css$/, "-[hash].css")}`;
      // Identical pictures become one file, which the standard pack may need too.
      const canWait = sources.length > 0 && sources.every(isOptional);
      return `${folderOf(sources[0])}${canWait ? "/optional" : ""}/[name]-[hash][extname]`;
    },
  };

  return mergeConfig(common, {
    define: { IS_STATIC_SITE: isStatic, "import.meta.env.IS_STATIC_SITE": isStatic },
    css: { modules: { generateScopedName: scopedName } },
    build: {
      emptyOutDir: true,
      // The page's inline script and Vite's loader both fall back to a plain preload.
      modulePreload: { polyfill: false },
      // The content security policy allows a `data:` address only for a picture.
      assetsInlineLimit: (file: string) => (file.endsWith(".svg") ? undefined : false),
      // Minifying drops the notices that the libraries' licences ask for.
      license: { fileName: "licenses.md" },
      rolldownOptions: {
        output,
        preserveEntrySignatures: false,
        checks: { bundlerTimings: false },
      },
    },
    worker: {
      rolldownOptions: {
        output: {
          entryFileNames: ({ facadeModuleId }: Rolldown.PreRenderedChunk) =>
            `${folderOf(facadeModuleId)}/[name]-[hash].js`,
        },
      },
    },
    plugins: [
      compileHints(),
      fontLicences(),
      VitePWA({
        strategies: "injectManifest",
        srcDir: "../../web/offline",
        filename: "sw.ts",
        // The page registers the worker itself, once its first screen has loaded.
        injectRegister: false,
        injectManifest: {
          globPatterns: ["*.{html,svg}", "assets/**"],
          globIgnores: ["**/*.{br,gz}"],
          // The worker is a build of its own, which would ignore `--logLevel`.
          buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
          rollupFormat: "iife",
        },
        manifest: {
          display: "standalone",
          icons: [
            { src: "icon-192.png", sizes: "192x192", type: "image/png" },
            { src: "icon-512.png", sizes: "512x512", type: "image/png" },
            { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
          ],
          ...manifest,
        },
      }),
    ],
  });
}

export default mergeConfig(
  siteConfig({
    isStatic: false,
    manifest: {
      name: "Rumpus",
      short_name: "Rumpus",
      description: "Three games for families and friends.",
      theme_color: "#2a1b3d",
      background_color: "#2a1b3d",
      shortcuts: [
        { name: "BattleWords", url: "/battlewords" },
        { name: "Number 8", url: "/number8" },
      ],
    },
  }),
  {
    root: "src/app/web",
    build: { outDir: "../../../dist" },
    plugins: [
      compression({ algorithms: ["brotliCompress", "gzip"], include: /\.(js|css|svg|txt|json)$/ }),
    ],
  },
);
