import type { GroupKind } from "#engine/api/group.ts";
import { download } from "../share/download.ts";
import { localDay } from "../state/local-time.ts";

/** Hands the browser a group's export to save, and gives the file's name. */
export function downloadExport(kind: GroupKind, exported: object): string {
  const file = `rumpus-${kind}-${localDay(Date.now())}.json`;
  const text = JSON.stringify(exported, undefined, 2);
  download(file, new Blob([text], { type: "application/json" }));
  return file;
}
