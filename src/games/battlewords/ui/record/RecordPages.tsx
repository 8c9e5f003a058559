import { type ReactNode, useState } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { useText } from "../../text/text.ts";
import { CalmWaters } from "./CalmWaters.tsx";
import { Filters } from "./Filters.tsx";
import { PlayerHistory } from "./PlayerHistory.tsx";
import { type Filter, passes, TOP } from "./ranking.ts";
import type { GameResult } from "./results.ts";
import { TopScores } from "./TopScores.tsx";

const PAGES = ["top", "players"] as const;

export function RecordPages({ all }: { readonly all: readonly GameResult[] }): ReactNode {
  const t = useText();
  const [page, setPage] = useState<(typeof PAGES)[number]>("top");
  const [filter, setFilter] = useState<Filter>({});
  const shown = all.filter((result) => passes(result, filter));
  const Scores = page === "top" ? TopScores : PlayerHistory;
  return (
    <>
      <Choice
        label={t("record.page.label")}
        options={PAGES.map((value) => ({
          value,
          label: t(`record.page.${value}`, { count: TOP }),
        }))}
        value={page}
        onChange={setPage}
      />
      {all.length === 0 ? (
        <CalmWaters why="none" />
      ) : (
        <>
          <Filters filter={filter} onChange={setFilter} />
          {shown.length > 0 ? <Scores results={shown} /> : <CalmWaters why="filtered" />}
        </>
      )}
    </>
  );
}
