import { type ReactNode, Suspense, useState } from "react";
import { YourData } from "#web/backup/YourData.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useWatched } from "#web/watched.ts";
import { CalmWaters } from "./CalmWaters.tsx";
import { Filters } from "./Filters.tsx";
import { PlayerHistory } from "./PlayerHistory.tsx";
import styles from "./RecordDialog.module.css";
import { type Filter, passes, TOP } from "./ranking.ts";
import { results } from "./results.ts";
import { TopScores } from "./TopScores.tsx";
import { useRecordText } from "./text.ts";

const PAGES = ["top", "players", "data"] as const;

export function RecordDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useRecordText();
  const all = useWatched(results);
  const [page, setPage] = useState<(typeof PAGES)[number]>("top");
  const [filter, setFilter] = useState<Filter>({});
  const shown = all.filter((result) => passes(result, filter));
  const Scores = page === "top" ? TopScores : PlayerHistory;
  return (
    <Dialog title={t("title")} className={styles.record} onDismiss={onClose}>
      <Choice
        label={t("page.label")}
        options={PAGES.map((value) => ({ value, label: t(`page.${value}`, { count: TOP }) }))}
        value={page}
        onChange={setPage}
      />
      {page === "data" ? (
        <Suspense>
          <YourData />
        </Suspense>
      ) : all.length === 0 ? (
        <CalmWaters why="none" />
      ) : (
        <>
          <Filters filter={filter} onChange={setFilter} />
          {shown.length > 0 ? <Scores results={shown} /> : <CalmWaters why="filtered" />}
        </>
      )}
    </Dialog>
  );
}
