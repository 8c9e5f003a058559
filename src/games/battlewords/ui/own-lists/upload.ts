import { useEffect, useEffectEvent, useState } from "react";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { faultOf, type ListFault, MOST_BYTES } from "../../words/own/read-list.ts";

/** Files that hold a list but are not text, by how their names end. */
const KINDS = [
  ["document", /\.(?:docx?|odt|rtf|pages)$/i],
  ["workbook", /\.(?:xls[xmb]?|ods|numbers)$/i],
  ["pdf", /\.pdf$/i],
] as const;

export type FileFault = ListFault | (typeof KINDS)[number][0] | "unreadable" | "empty";

export async function readFile(file: File): Promise<Result<string, Refusal<FileFault>>> {
  const [kind] = KINDS.find(([, ending]) => ending.test(file.name)) ?? [];
  if (kind) return refuse(kind);
  if (file.size > MOST_BYTES) return refuse("too-big");
  const text = await textOf(file);
  if (text === undefined) return refuse("unreadable");
  const fault = text.trim() ? faultOf(text) : "empty";
  return fault ? refuse(fault) : accept(text);
}

/** Unlike `file.text()`, this follows a byte-order mark, so Excel's "Unicode Text" opens too. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file);
  });
}

/**
 * Takes a file dropped anywhere on the page, where the browser would leave the game to open it.
 * Gives whether one is being held over the page.
 */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover" || event.relatedTarget instanceof Node);
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) onFile(file);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return hovering;
}
