import type { ReactNode, Ref } from "react";
import { useText } from "../../text/text.ts";
import type { LeftOut } from "../../words/own/parsed-list.ts";
import { clip } from "./clip.ts";
import { LongList } from "./LongList.tsx";

interface Props {
  readonly leftOut: readonly LeftOut[];
  readonly ref: Ref<HTMLHeadingElement>;
}

export function LeftOutLines({ leftOut, ref }: Props): ReactNode {
  const t = useText();
  return (
    <LongList
      title={t("ownLists.leftOut", { count: leftOut.length })}
      ref={ref}
      items={leftOut}
      draw={({ line, text, reason }) => (
        <>
          <small>{t("ownLists.line", { line })}</small>
          <span>
            <span translate="no">{clip(text)}</span>
            <small>{t(`ownLists.reason.${reason}`)}</small>
          </span>
        </>
      )}
    />
  );
}
