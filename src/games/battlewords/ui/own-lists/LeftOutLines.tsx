import type { ReactNode } from "react";
import type { LeftOut } from "../../words/own/reading.ts";
import { clip } from "./clip.ts";
import { LongList } from "./LongList.tsx";
import { useListText } from "./text.ts";

export function LeftOutLines({ leftOut }: { readonly leftOut: readonly LeftOut[] }): ReactNode {
  const t = useListText();
  return (
    <LongList
      title={t("leftOut", { count: leftOut.length })}
      items={leftOut}
      draw={({ line, text, reason }) => (
        <>
          <small>{t("line", { line })}</small>
          <span>
            {clip(text)}
            <small>{t(`reason.${reason}`)}</small>
          </span>
        </>
      )}
    />
  );
}
