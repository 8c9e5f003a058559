import type { Plugin } from "vite";
import { RELEASE_FILE, type Release } from "../src/web/offline/files.ts";

/** Writes the file from which an open page learns that the server has another release. */
export function releaseFile(): Plugin {
  return {
    name: "release-file",
    generateBundle(_, bundle): void {
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
      const source = JSON.stringify({ script: `/${entry?.fileName}` } satisfies Release);
      this.emitFile({ type: "asset", fileName: RELEASE_FILE.slice(1), source });
    },
  };
}
