import { type ReactNode, useRef, useState } from "react";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useObservable } from "#web/observable.ts";
import { LANGUAGES, useLanguage } from "#web/text/language.ts";
import { useText } from "../../text/text.ts";
import { type KeptWord, keep, keptWords } from "./kept-words.ts";
import styles from "./MyWords.module.css";
import { Practise } from "./Practise.tsx";

/** The words that the player has missed, latest first, in one language at a time. */
export function MyWords({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const kept = useObservable(keptWords).toSorted(
    (one, other) => other.changedAt - one.changedAt || one.word.localeCompare(other.word),
  );
  const missed = kept.filter(({ standing }) => standing === "missed");
  const learnt = kept.filter(({ standing }) => standing === "learnt").length;
  const languages = LANGUAGES.filter((each) => missed.some(({ language }) => language === each));
  const pageLanguage = useLanguage();
  const [chosen, setChosen] = useState(missed[0]?.language);
  const language = languages.find((each) => each === chosen) ?? languages[0] ?? pageLanguage;
  const words = missed.filter((word) => word.language === language);
  const about = useRef<HTMLParagraphElement>(null);

  function remove(word: KeptWord): void {
    about.current?.focus({ preventScroll: true });
    keep({ ...word, standing: "removed" });
  }

  return (
    <Dialog
      title={t("myWords.title")}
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
        <ul className={styles.words} aria-label={t("myWords.title")}>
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
