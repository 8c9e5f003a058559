import { type ReactNode, useRef, useState } from "react";
import { LANGUAGES, type Language } from "#engine/language.ts";
import { freshSeed, Random } from "#engine/random.ts";
import { accept, refuse } from "#engine/result.ts";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useObservable } from "#web/state/observable.ts";
import { useRequest } from "#web/state/useRequest.ts";
import { useLanguage } from "#web/text/language.ts";
import { useText } from "../../text/text.ts";
import type { ListEntry } from "../../words/lists.ts";
import { loadList } from "../../words/load-list.ts";
import { countLacking, fillersFor, groupByLength } from "../../words/own/own-list.ts";
import { FIRST_LIST } from "../new-board/settings.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import styles from "./MyWords.module.css";
import { type SavedWord, savedWords, saveWord } from "./saved-words.ts";

/** The words that the player has missed, latest first, in one language at a time. */
export function MyWords({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const saved = useObservable(savedWords).toSorted(
    (one, other) => other.changedAt - one.changedAt || one.word.localeCompare(other.word),
  );
  const missed = saved.filter(({ standing }) => standing === "missed");
  const learnt = saved.filter(({ standing }) => standing === "learnt").length;
  const languages = LANGUAGES.filter((each) => missed.some(({ language }) => language === each));
  const pageLanguage = useLanguage();
  const [chosen, setChosen] = useState(missed[0]?.language);
  const language = languages.find((each) => each === chosen) ?? languages[0] ?? pageLanguage;
  const words = missed.filter((word) => word.language === language);
  const about = useRef<HTMLParagraphElement>(null);

  function remove(word: SavedWord): void {
    about.current?.focus({ preventScroll: true });
    saveWord({ ...word, standing: "removed" });
  }

  return (
    <Dialog
      title={t("menu.item.myWords.name")}
      className={styles.dialog}
      onDismiss={onClose}
      actions={
        words.length > 0 && <Practise words={words} language={language} onStarted={onClose} />
      }
    >
      <div className={styles.counts}>
        <p>
          <Icon name="again" />
          {t("myWords.missed", { count: missed.length })}
        </p>
        <p>
          <Icon name="check" />
          {t("myWords.learnt", { count: learnt })}
        </p>
      </div>
      <p ref={about} tabIndex={-1} className={styles.about}>
        {t(words.length > 0 ? "myWords.about" : "myWords.empty")}
      </p>
      {languages.length > 1 && (
        <Choice
          label={t("myWords.language.label")}
          options={languages.map((value) => ({ value, label: t(`myWords.language.${value}`) }))}
          value={language}
          onChange={setChosen}
        />
      )}
      {words.length > 0 && (
        <ul className={styles.words} aria-label={t("menu.item.myWords.name")}>
          {words.map((each) => (
            <li key={each.word}>
              <p lang={language}>
                <b translate="no">{each.word.toUpperCase()}</b>
                {each.meaning}
              </p>
              <IconButton
                icon="bin"
                label={t("myWords.remove", each)}
                onClick={() => remove(each)}
              />
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

interface PractiseProps {
  readonly words: readonly ListEntry[];
  readonly language: Language;
  readonly onStarted: () => void;
}

/** Starts a practice board of these words, and says beforehand if others must make up the six. */
function Practise({ words, language, onStarted }: PractiseProps): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const stocks = groupByLength(words);
  const lacking = countLacking(stocks);
  const { refusal, send } = useRequest(
    async () =>
      lacking > 0
        ? loadList(FIRST_LIST[language]).then(accept, () => refuse("no-server"))
        : accept([]),
    { onAccepted: practise },
  );

  async function practise(list: readonly ListEntry[]): Promise<void> {
    const fillers = fillersFor(stocks, new Random({ seed: freshSeed() }).shuffle(list));
    const entries = [...words, ...fillers].map(({ word, meaning }) => ({ word, meaning }));
    if (await start({ kind: "my-words", language, entries })) onStarted();
  }

  return (
    <>
      {lacking > 0 && (
        <p role="status" className={styles.filling}>
          {refusal ? t("myWords.failed") : t(`myWords.filling.${language}`, { count: lacking })}
        </p>
      )}
      <Button primary onClick={send}>
        {t("myWords.practise")}
      </Button>
    </>
  );
}
