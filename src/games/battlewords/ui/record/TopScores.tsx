import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { CalmWaters } from "./CalmWaters.tsx";
import { ResultList } from "./ResultList.tsx";
import { ranked, TOP } from "./ranking.ts";
import type { GameResult } from "./results.ts";

export function TopScores({ results }: { readonly results: readonly GameResult[] }): ReactNode {
  const t = useText();
  const top = ranked(results).slice(0, TOP);
  if (top.length === 0) return <CalmWaters why="unranked" />;
  return <ResultList label={t("record.page.top", { count: TOP })} results={top} order="rank" />;
}
