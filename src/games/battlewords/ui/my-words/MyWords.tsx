import { type ReactNode, useRef, useState } from "react";
import { type Day, daysBetween } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import { LANGUAGES } from "#engine/language.ts";
import { Button, IconButton } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { localDay, useToday } from "#web/state/local-time.ts";
import { useObservable } from "#web/state/observable.ts";
import { useLanguage } from "#web/text/language.ts";
import { useText } from "../../text/text.ts";
import { writtenOut } from "../../words/lists.ts";
import { afterMark, type Memory } from "../../words/practice.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import styles from "./MyWords.module.css";
import { type SavedWord, savedWords, saveWord } from "./saved-words.ts";

/** The words that the player has missed, the first due first, in one language at a time. */
export function MyWords({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const kept = inOrderDue(useObservable(savedWords), useToday());
  const languages = LANGUAGES.filter((each) => kept.some(({ saved }) => saved.language === each));
  const pageLanguage = useLanguage();
  const [chosen, setChosen] = useState(kept.findLast(isDueToday)?.saved.language);
  const language = languages.find((each) => each === chosen) ?? languages[0] ?? pageLanguage;
  const words = kept.filter(({ saved }) => saved.language === language);
  const due = words.filter(isDueToday);
  const about = useRef<HTMLParagraphElement>(null);
  const relative = new Intl.RelativeTimeFormat(pageLanguage, { numeric: "auto" });
  const whenDue = ({ daysLeft }: KeptWord): string => relative.format(daysLeft, "day");

  function remove(word: SavedWord): void {
    about.current?.focus({ preventScroll: true });
    saveWord({ ...word, standing: "removed" });
  }

  async function practise(): Promise<void> {
    const entries = (due.length > 0 ? due : words).map(({ saved }) => saved);
    if (await start({ kind: "my-words", language, entries })) onClose();
  }

  function describe(): string {
    const [first] = words;
    if (!first) return t("myWords.empty");
    return isDueToday(first) ? t("myWords.about") : t("myWords.caughtUp", { when: whenDue(first) });
  }

  return (
    <Dialog
      title={t("menu.item.myWords.name")}
      className={styles.dialog}
      onDismiss={onClose}
      actions={
        words.length > 0 && (
          <Button primary={due.length > 0} onClick={practise}>
            {t(due.length > 0 ? "myWords.practise" : "myWords.practiseEarly")}
          </Button>
        )
      }
    >
      {languages.length > 1 && (
        <Choice
          label={t("myWords.language.label")}
          options={languages.map((value) => ({ value, label: t(`myWords.language.${value}`) }))}
          value={language}
          onChange={setChosen}
        />
      )}
      <div className={styles.counts}>
        <p>
          <Icon name="again" />
          {t("myWords.dueToday", { count: due.length })}
        </p>
        <p>
          <Icon name="check" />
          {t("myWords.later", { count: words.length - due.length })}
        </p>
      </div>
      <p ref={about} tabIndex={-1} className={styles.about}>
        {describe()}
      </p>
      {words.length > 0 && (
        <ul className={styles.words} aria-label={t("menu.item.myWords.name")}>
          {words.map((each) => (
            <li key={each.saved.word} className={isDueToday(each) ? undefined : styles.later}>
              <p>
                <span className={styles.heading}>
                  <b lang={language} translate="no">
                    {writtenOut(each.saved).toUpperCase()}
                  </b>
                  {!isDueToday(each) && <small>{t("myWords.due", { when: whenDue(each) })}</small>}
                </span>
                <span lang={language}>{each.saved.meaning}</span>
              </p>
              <IconButton
                icon="bin"
                label={t("myWords.remove", { word: each.saved.word })}
                onClick={() => remove(each.saved)}
              />
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

interface KeptWord {
  readonly saved: SavedWord;
  /** By this device's calendar. It is 0 for a word that is overdue. */
  readonly daysLeft: number;
}

function isDueToday({ daysLeft }: KeptWord): boolean {
  return daysLeft === 0;
}

function inOrderDue(words: readonly SavedWord[], today: Day): KeptWord[] {
  return words
    .filter(({ standing }) => standing !== "removed")
    .map((saved) => ({ saved, due: dueAt(saved) }))
    .sort((one, other) => one.due - other.due || one.saved.word.localeCompare(other.saved.word))
    .map(({ saved, due }) => ({ saved, daysLeft: Math.max(0, daysBetween(today, localDay(due))) }));
}

/** Replaying a long history takes a while, and a stored word is replaced whenever it changes. */
const dueTimes = new WeakMap<SavedWord, Millis>();

function dueAt(word: SavedWord): Millis {
  const due =
    dueTimes.get(word) ??
    word.reviews.reduce<Memory | undefined>(
      (memory, { mark, at }) => afterMark(memory, mark, at),
      undefined,
    )?.due ??
    word.changedAt;
  dueTimes.set(word, due);
  return due;
}
