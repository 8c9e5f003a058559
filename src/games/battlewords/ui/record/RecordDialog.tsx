import { type ReactNode, useState } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Select } from "#web/controls/Select.tsx";
import { MODES } from "../../rules/variant.ts";
import { useText } from "../../text/text.ts";
import { useRestoredHistory } from "../contest/history.ts";
import { CustomBoards, PlayerHistory } from "./PlayerHistory.tsx";
import styles from "./RecordDialog.module.css";
import { ResultList } from "./ResultList.tsx";
import { bestFirst, type Filter, isCustom, matchesFilter, TOP_COUNT } from "./ranking.ts";
import { KNOWN_LISTS } from "./result-text.ts";
import { type GameResult, useAllResults } from "./results.ts";

/** Each render of this reads storage, so the state that a click changes is in `RecordPages`. */
export function RecordDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  useRestoredHistory();
  const all = useAllResults();
  return (
    <Dialog title={t("menu.item.record.name")} className={styles.record} onDismiss={onClose}>
      <RecordPages all={all} />
    </Dialog>
  );
}

const PAGES = ["top", "players"] as const;

function RecordPages({ all }: { readonly all: readonly GameResult[] }): ReactNode {
  const t = useText();
  const [page, setPage] = useState<(typeof PAGES)[number]>("top");
  const [filter, setFilter] = useState<Filter>({});
  const shown = all.filter((result) => matchesFilter(result, filter));
  const Scores = page === "top" ? TopScores : PlayerHistory;
  return (
    <>
      <Choice
        label={t("record.page.label")}
        options={PAGES.map((value) => ({
          value,
          label: t(`record.page.${value}`, { count: TOP_COUNT }),
        }))}
        value={page}
        onChange={setPage}
      />
      {all.length === 0 ? (
        <NoResults why="none" />
      ) : (
        <>
          <Filters filter={filter} onChange={setFilter} />
          {shown.length > 0 ? <Scores results={shown} /> : <NoResults why="filtered" />}
        </>
      )}
    </>
  );
}

interface FiltersProps {
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
}

function Filters({ filter, onChange }: FiltersProps): ReactNode {
  const t = useText();
  return (
    <div className={styles.filters}>
      <Select
        label={t("rules.list.label")}
        options={[
          { value: "", label: t("record.filter.anyList") },
          ...KNOWN_LISTS.map((value) => ({ value, label: t(`menu.list.${value}`) })),
        ]}
        value={filter.list ?? ""}
        onChange={(list) => onChange({ ...filter, list: list || undefined })}
      />
      <Select
        label={t("rules.mode.label")}
        options={[
          { value: "", label: t("record.filter.anyMode") },
          { value: "classic", label: t("menu.mode.classic") },
          { value: "too-easy", label: t("menu.tag.tooEasy") },
        ]}
        value={filter.mode ?? ""}
        onChange={(chosen) => onChange({ ...filter, mode: MODES.find((mode) => mode === chosen) })}
      />
    </div>
  );
}

function TopScores({ results }: { readonly results: readonly GameResult[] }): ReactNode {
  const t = useText();
  const ranked = bestFirst(results);
  if (ranked.length === 0) return <NoResults why="unranked" />;
  const top = ranked.filter((result) => !isCustom(result)).slice(0, TOP_COUNT);
  const custom = ranked.filter(isCustom).slice(0, TOP_COUNT);
  return (
    <>
      {top.length > 0 && (
        <ResultList label={t("record.page.top", { count: TOP_COUNT })} results={top} order="rank" />
      )}
      {custom.length > 0 && (
        <CustomBoards>
          <ResultList label={t("record.custom.title")} results={custom} order="rank" />
        </CustomBoards>
      )}
    </>
  );
}

/** An empty radar, with the reason why there are no results to show. */
function NoResults({ why }: { readonly why: "none" | "filtered" | "unranked" }): ReactNode {
  const t = useText();
  return (
    <div className={styles.empty}>
      <svg aria-hidden="true" viewBox="-50 -50 100 100">
        <circle r="48" />
        <circle r="32" />
        <circle r="16" />
        <path d="M-48 0h96M0-48v96" />
        <g className={styles.sweep}>
          <path d="M0 0v-48a48 48 0 0 1 34 14z" />
          <line x2="34" y2="-34" />
        </g>
      </svg>
      <h3>{t(`record.empty.${why}.title`)}</h3>
      <p>{t(`record.empty.${why}.body`)}</p>
    </div>
  );
}
