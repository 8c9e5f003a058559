import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import type { Entry } from "../../words/lists.ts";
import { LongList } from "./LongList.tsx";

interface Props {
  readonly entries: readonly Entry[];
  readonly fillers: readonly Entry[];
  readonly aside: ReactNode;
}

export function WordsRead({ entries, fillers, aside }: Props): ReactNode {
  const t = useText();
  return (
    <>
      <LongList
        title={t("ownLists.read", { count: entries.length })}
        aside={aside}
        items={entries}
        draw={drawEntry}
      />
      <LongList
        title={t("ownLists.added", { count: fillers.length })}
        items={fillers}
        draw={drawEntry}
      />
    </>
  );
}

function drawEntry({ word, meaning }: Entry): ReactNode {
  return (
    <>
      <b translate="no">{word.toUpperCase()}</b>
      <span>{meaning}</span>
    </>
  );
}
