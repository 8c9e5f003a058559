import type { ReactNode } from "react";
import type { Refusal } from "#engine/result.ts";
import { useText } from "../../text/text.ts";
import { Note } from "../own-lists/Note.tsx";

/** Why the server did not do as it was asked, brought into view in a dialog that scrolls. */
export function Trouble({ refusal }: { readonly refusal?: Refusal }): ReactNode {
  const t = useText();
  if (!refusal) return null;
  return (
    <Note role="alert" ref={bringIntoView}>
      {t.refusal(refusal)}
    </Note>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
