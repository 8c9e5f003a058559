import { makeBackup } from "./backup-file.ts";
import type { Holdings } from "./holdings.ts";

/** Safari reads the address some time after the click. */
const ADDRESS_LIFETIME = 60_000;

/** Hands the browser a file to download, and gives its name. */
export function downloadBackup(holdings: Holdings): string {
  const now = new Date();
  const localDay = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  const link = document.createElement("a");
  link.download = `rumpus-${localDay}.json`;
  link.href = URL.createObjectURL(new Blob([makeBackup(holdings)], { type: "application/json" }));
  link.click();
  setTimeout(URL.revokeObjectURL, ADDRESS_LIFETIME, link.href);
  return link.download;
}
