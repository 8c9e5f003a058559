import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { accented, type KnownWord, knownWords, wordLanguage } from "../known-words.ts";
import { showsGuide } from "../page/display-settings.ts";
import type { Answer } from "../useMoves.ts";
import type { Guide } from "./guide.ts";
import { news, nextStep, solvesOf } from "./move-text.ts";
import styles from "./Prompt.module.css";

interface Props {
  readonly view: View;
  readonly answer: Answer;
  /** A word that the player has asked to see again. */
  readonly reading?: KnownWord;
  readonly guide?: Guide;
  /** The close button disappears with the guide, so this must move the focus elsewhere. */
  readonly onGuideClosed: () => void;
}

/** The game's one voice, for eyes and screen readers alike. Its height never changes. */
export function Prompt({ view, answer, reading, guide, onGuideClosed }: Props): ReactNode {
  const t = useText();
  const refusal = !reading && answer.refusal;

  function closeGuide(): void {
    showsGuide.set(false);
    onGuideClosed();
  }

  return (
    <div className={clsx(styles.prompt, guide && styles.guided)}>
      <div role="status">
        {refusal ? (
          <p key={answer.count} className={styles.refusal}>
            <Icon name="warning" />
            <WithLetters>{t.refusal(refusal)}</WithLetters>
          </p>
        ) : (
          <Report view={view} reading={reading} guide={guide} />
        )}
      </div>
      {guide && <IconButton icon="close" label={t("guide.skip")} onClick={closeGuide} />}
    </div>
  );
}

function Report({ view, reading, guide }: Pick<Props, "view" | "reading" | "guide">): ReactNode {
  const t = useText();
  const headline = reading
    ? t(`report.${reading.kind}`, { ...reading, text: reading.word.text })
    : (guide?.headline ?? news(view, t));
  const kind = solvesOf(view.latest).length > 0 ? "solved" : view.latest?.kind;
  return (
    <p key={headline} className={styles.report} data-news={reading?.kind ?? kind}>
      <b>
        <WithLetters>{headline}</WithLetters>
      </b>{" "}
      <Detail view={view} reading={reading} advice={guide?.advice} />
    </p>
  );
}

interface DetailProps {
  readonly view: View;
  readonly reading?: KnownWord;
  /** The guide's, which says more than the usual next step. */
  readonly advice?: string;
}

/** What goes under the news: a word's meaning, else the hint in play, else what to do next. */
function Detail({ view, reading, advice }: DetailProps): ReactNode {
  const t = useText();
  const lang = wordLanguage(view.variant);
  const next = advice ?? nextStep(view, t);
  const [solve] = solvesOf(view.latest);
  const known = reading ?? knownWords(view.slots).find(({ word }) => word.text === solve?.text);
  const hinted = view.slots.filter((slot) => slot.kind === "hidden").find(({ clue }) => clue);

  if (known?.meaning) {
    return (
      <>
        <span lang={lang} className={styles.meaning}>
          <dfn translate="no">{known.written ?? known.word.text.toLowerCase()}</dfn> {known.meaning}
        </span>{" "}
        <span className="for-screen-readers">{next}</span>
      </>
    );
  }
  const spelling = known && accented(known);
  return (
    <span className={hinted && styles.meaning}>
      {spelling && (
        <dfn translate="no" lang={lang}>
          {spelling}
        </dfn>
      )}{" "}
      {hinted ? <Clue {...hinted} lang={lang} /> : next}
    </span>
  );
}

interface ClueProps {
  readonly length: number;
  readonly clue?: string;
  readonly lang?: string;
}

/** A hidden word's meaning, as a crossword would give it. */
export function Clue({ length, clue, lang }: ClueProps): ReactNode {
  const t = useText();
  return (
    <>
      <small className={styles.length}>{t("hint.length", { length })}</small>{" "}
      <span lang={lang}>{clue}</span>
    </>
  );
}

/** The game writes its letters, words and cells in capitals: Q, ANCHOR, B3. */
const CAPITALS = /(\p{Lu}+\d*(?![\p{L}’]))/u;

/** A sentence whose letters, words and cells stay as they are when the browser translates it. */
function WithLetters({ children }: { readonly children: string }): ReactNode {
  const parts = children.split(CAPITALS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: a part has nothing but its position
      <span key={index} translate="no">
        {part}
      </span>
    ),
  );
  return <span>{parts}</span>;
}
