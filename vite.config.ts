import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/app/web",
  plugins: [react()],
  build: {
    outDir: "../../../dist",
    emptyOutDir: true,
    // Inlined files would count against every page's download, whether it shows them or not.
    assetsInlineLimit: 0,
  },
});
