import { type ReactNode, useState } from "react";
import { freshSeed, Random } from "#engine/random.ts";
import { accept, refuse } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import { useLanguage } from "#web/text/language.ts";
import { spell } from "../../rules/spelling.ts";
import { useText } from "../../text/text.ts";
import { LIST_NAMES, type ListEntry, type ListName } from "../../words/lists.ts";
import { loadList } from "../../words/load-list.ts";
import { countLacking, fillersFor } from "../../words/own/own-list.ts";
import { FIRST_LIST } from "../new-board/settings.ts";
import { Note } from "../page/Note.tsx";
import type { ListAnalysis } from "./useListAnalysis.ts";
import styles from "./WordCounts.module.css";

/** How many words there are of each length, under a ship that lights up once there are enough. */
export function WordCounts({ analysis }: { readonly analysis: ListAnalysis }): ReactNode {
  const t = useText();
  const { byLength, fillers, leftOut } = analysis;
  return (
    <div>
      <ul className={styles.counts}>
        {byLength.map(({ length, entries, lacking }) => {
          const added = fillers.filter(({ word }) => spell(word).length === length).length;
          const enough = added >= lacking;
          return (
            <li key={length} data-enough={enough}>
              <span className={styles.hull} style={{ "--cells": length }} />
              <b>
                {enough && <Icon name="check" />}
                {enough
                  ? t("ownLists.tally.enough", { count: entries.length + added })
                  : t("ownLists.tally.short", {
                      have: entries.length,
                      need: entries.length + lacking,
                    })}
              </b>
              <small>{t("ownLists.tally.letters", { length })}</small>
            </li>
          );
        })}
      </ul>
      <p role="status" className="for-screen-readers">
        {t("ownLists.tally.told", { read: analysis.entries.length, leftOut: leftOut.length })}
      </p>
    </div>
  );
}

interface FillUpProps {
  readonly analysis: ListAnalysis;
  readonly onChange: (spare: ListEntry[]) => void;
}

/** Says which lengths fall short, and offers built-in words for them. */
export function FillUp({ analysis: { byLength, fillers }, onChange }: FillUpProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [from, setFrom] = useState<ListName>(FIRST_LIST[language]);
  const { refusal, send: fill } = useRequest(
    () => loadList(from).then(accept, () => refuse("no-server")),
    {
      onAccepted: (list) =>
        onChange(fillersFor(byLength, new Random({ seed: freshSeed() }).shuffle(list))),
    },
  );
  const short = byLength.filter(({ lacking }) => lacking > 0);
  if (short.length === 0) return null;
  const filled = fillers.length === countLacking(byLength);
  const words = fillers.map(({ word }) => word.toUpperCase());

  return (
    <Note>
      <div aria-live="polite">
        {filled ? (
          <p>{t("ownLists.fill.added", { words })}</p>
        ) : (
          short.map(({ length, lacking }) => (
            <p key={length}>{t("ownLists.fill.lacking", { count: lacking, length })}</p>
          ))
        )}
      </div>
      <div className={styles.offer}>
        <select
          aria-label={t("ownLists.fill.from")}
          value={from}
          onChange={({ target }) => setFrom(LIST_NAMES[target.selectedIndex] ?? from)}
        >
          {LIST_NAMES.map((name) => (
            <option key={name} value={name}>
              {t(`menu.list.${name}`)}
            </option>
          ))}
        </select>
        <Button onClick={fill}>{t(filled ? "ownLists.fill.again" : "ownLists.fill.offer")}</Button>
      </div>
      {refusal && <p role="alert">{t("ownLists.fill.failed")}</p>}
    </Note>
  );
}
