import type { Plugin } from "vite";

const DEFAULT_DOMAIN = "number8.deanlofts.xyz";

/** The domain in a `CNAME` setting, which people also write as a web address. */
export function parseDomain(setting: string = DEFAULT_DOMAIN): string | undefined {
  const text = setting.trim().toLowerCase();
  if (text === "" || text === "none") return undefined;
  const url = URL.parse(text.includes("://") ? text : `https://${text}`);
  if (url?.pathname === "/" && url.hostname.includes(".")) return url.hostname;
  throw new Error(`CNAME must be a domain, such as cards.example.com, but is "${setting}".`);
}

/** Writes the file that tells GitHub Pages a site's own domain. */
export function cname(setting: string | undefined): Plugin {
  const domain = parseDomain(setting);
  return {
    name: "cname",
    generateBundle(): void {
      if (domain) this.emitFile({ type: "asset", fileName: "CNAME", source: `${domain}\n` });
    },
  };
}
