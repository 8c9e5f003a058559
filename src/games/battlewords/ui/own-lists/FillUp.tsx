import { type ReactNode, useState } from "react";
import { freshSeed, Random } from "#engine/random.ts";
import { accept, refuse } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import { useLanguage } from "#web/text/language.ts";
import { useRequest } from "#web/useRequest.ts";
import { useText } from "../../text/text.ts";
import { type Entry, LIST_NAMES, type ListName } from "../../words/lists.ts";
import { loadList } from "../../words/load-list.ts";
import { countLacking, fillersFor, type WordsOfLength } from "../../words/own/own-list.ts";
import { FIRST_LIST } from "../new-board/settings.ts";
import styles from "./FillUp.module.css";
import { Note } from "./Note.tsx";

interface Props {
  readonly stocks: readonly WordsOfLength[];
  readonly fillers: readonly Entry[];
  readonly onChange: (spare: Entry[]) => void;
}

/** Says which lengths fall short, and offers built-in words for them. */
export function FillUp({ stocks, fillers, onChange }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [from, setFrom] = useState<ListName>(FIRST_LIST[language]);
  const { refusal, send: fill } = useRequest(
    () => loadList(from).then(accept, () => refuse("no-server")),
    {
      onAccepted: (list) =>
        onChange(fillersFor(stocks, new Random({ seed: freshSeed() }).shuffle(list))),
    },
  );
  const short = stocks.filter(({ lacking }) => lacking > 0);
  if (short.length === 0) return null;
  const filled = fillers.length === countLacking(stocks);
  const words = new Intl.ListFormat(language).format(fillers.map(({ word }) => word.toUpperCase()));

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
