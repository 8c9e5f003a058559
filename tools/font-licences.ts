import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** The fonts' licence asks for its text to go with every copy, so each site has it. */
export function fontLicences(): Plugin {
  return {
    name: "font-licences",
    generateBundle(): void {
      const cwd = `${import.meta.dirname}/../src/web/fonts`;
      const files = [...new Bun.Glob("*-licence.txt").scanSync({ cwd, absolute: true })].sort();
      const source = files.map((file) => readFileSync(file, "utf8")).join("\n\n");
      this.emitFile({ type: "asset", fileName: "font-licenses.txt", source });
    },
  };
}
