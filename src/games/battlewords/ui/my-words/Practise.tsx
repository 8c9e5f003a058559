import type { ReactNode } from "react";
import { freshSeed, Random } from "#engine/random.ts";
import { accept, refuse } from "#engine/result.ts";
import { Button } from "#web/controls/Button.tsx";
import type { Language } from "#web/text/language.ts";
import { useRequest } from "#web/useRequest.ts";
import { useText } from "../../text/text.ts";
import type { Entry } from "../../words/lists.ts";
import { loadList } from "../../words/load-list.ts";
import { countLacking, fillersFor, groupByLength } from "../../words/own/own-list.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { FIRST_LIST } from "../settings.ts";
import styles from "./MyWords.module.css";

interface Props {
  readonly words: readonly Entry[];
  readonly language: Language;
  readonly onStarted: () => void;
}

/** Starts a practice board of these words, and says beforehand if others must make up the six. */
export function Practise({ words, language, onStarted }: Props): ReactNode {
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

  async function practise(list: readonly Entry[]): Promise<void> {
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
