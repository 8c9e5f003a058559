import { type ReactNode, useState } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { MODES } from "../../rules/variant.ts";
import { useText } from "../../text/text.ts";
import { PlayerHistory } from "./PlayerHistory.tsx";
import styles from "./RecordDialog.module.css";
import { ResultList } from "./ResultList.tsx";
import { type Filter, passes, ranked, TOP } from "./ranking.ts";
import { KNOWN_LISTS } from "./result-text.ts";
import { type GameResult, useAllResults } from "./results.ts";
import { Picker } from "./Select.tsx";

/** Every render reads storage, so whatever a click changes is held by the pages. */
export function RecordDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const all = useAllResults();
  return (
    <Dialog title={t("record.title")} className={styles.record} onDismiss={onClose}>
      <RecordPages all={all} />
    </Dialog>
  );
}

const PAGES = ["top", "players"] as const;

function RecordPages({ all }: { readonly all: readonly GameResult[] }): ReactNode {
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

interface FiltersProps {
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
}

function Filters({ filter, onChange }: FiltersProps): ReactNode {
  const t = useText();
  return (
    <div className={styles.filters}>
      <Picker
        label={t("record.filter.list")}
        options={[
          { value: "", label: t("record.filter.anyList") },
          ...KNOWN_LISTS.map((value) => ({ value, label: t(`menu.list.${value}`) })),
        ]}
        value={filter.list ?? ""}
        onChange={(list) => onChange({ ...filter, list: list || undefined })}
      />
      <Picker
        label={t("record.filter.mode")}
        options={[
          { value: "", label: t("record.filter.anyMode") },
          ...MODES.map((value) => ({ value, label: t(`menu.mode.${value}`) })),
        ]}
        value={filter.mode ?? ""}
        onChange={(chosen) => onChange({ ...filter, mode: MODES.find((mode) => mode === chosen) })}
      />
    </div>
  );
}

function TopScores({ results }: { readonly results: readonly GameResult[] }): ReactNode {
  const t = useText();
  const top = ranked(results).slice(0, TOP);
  if (top.length === 0) return <CalmWaters why="unranked" />;
  return <ResultList label={t("record.page.top", { count: TOP })} results={top} order="rank" />;
}

/** An empty scope, and why there is nothing on it. */
function CalmWaters({ why }: { readonly why: "none" | "filtered" | "unranked" }): ReactNode {
  const t = useText();
  return (
    <div className={styles.calm}>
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
