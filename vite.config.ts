import react from "@vitejs/plugin-react";
import { defineConfig, mergeConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";
import { CACHE } from "./src/web/offline/files.ts";
import { catalogues } from "./tools/catalogues.ts";
import { offlineFiles } from "./tools/offline-files.ts";
import { oldestBrowsers } from "./tools/oldest-browsers.ts";
import { releaseFile } from "./tools/release-file.ts";

/** What the server's site and Number 8's static site share. */
export const common = defineConfig({
  plugins: [react(), catalogues(), oldestBrowsers()],
  // wouter asks for a shim of a hook that React has.
  resolve: { alias: { "use-sync-external-store/shim/index.js": "react" } },
  build: {
    modulePreload: { polyfill: false },
    emptyOutDir: true,
    // Inlined files would count against every page's download, whether it shows them or not.
    assetsInlineLimit: 0,
    // Minifying drops the notices that the libraries' licences ask for.
    license: { fileName: "licenses.md" },
  },
});

export const APP_ICONS = [
  { src: "icon-192.png", sizes: "192x192", type: "image/png" },
  { src: "icon-512.png", sizes: "512x512", type: "image/png" },
  { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

export default mergeConfig(common, {
  root: "src/app/web",
  build: { outDir: "../../../dist" },
  plugins: [
    offlineFiles(),
    releaseFile(),
    compression({ algorithms: ["brotliCompress", "gzip"], include: /\.(js|css|svg|txt|json)$/ }),
    VitePWA({
      injectRegister: "script-defer",
      includeManifestIcons: false,
      manifest: {
        name: "Rumpus",
        short_name: "Rumpus",
        description: "Three games for families and friends.",
        display: "standalone",
        theme_color: "#2a1b3d",
        background_color: "#2a1b3d",
        icons: APP_ICONS,
        shortcuts: [
          { name: "BattleWords", url: "/battlewords" },
          { name: "Number 8", url: "/number8" },
        ],
      },
      // Precaching the manifest alone would bring all of Workbox's precaching into the worker.
      integration: {
        beforeBuildServiceWorker({ workbox }): void {
          workbox.additionalManifestEntries = [];
        },
      },
      // The worker holds no release of its own: it serves what src/web/offline has kept.
      // Its functions are copied into it as text, so they can use nothing from this file.
      workbox: {
        globPatterns: [],
        navigateFallback: null,
        clientsClaim: true,
        skipWaiting: true,
        inlineWorkboxRuntime: true,
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: "CacheFirst",
            options: { cacheName: CACHE, matchOptions: { ignoreVary: true } },
          },
          {
            urlPattern: ({ request, url }) =>
              request.mode === "navigate" && !/^\/(api\/|healthz)|\./.test(url.pathname),
            // The server's page whenever it answers in time, so that a new release shows at once.
            handler: async ({ request }) => {
              const kept = await caches.match("/", { ignoreVary: true });
              if (!kept) return fetch(request);
              return Promise.race([
                fetch(request).then(
                  (fresh) => (fresh.status < 500 ? fresh : kept),
                  () => kept,
                ),
                new Promise<Response>((resolve) => setTimeout(resolve, 4000, kept)),
              ]);
            },
          },
        ],
      },
    }),
  ],
});
