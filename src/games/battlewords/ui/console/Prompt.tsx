import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { CloseGuide } from "../guide/CloseGuide.tsx";
import type { Guide } from "../guide/useGuide.ts";
import { WithLetters } from "../text/WithLetters.tsx";
import type { Answer } from "../useMoves.ts";
import { Detail } from "./Detail.tsx";
import type { KnownWord } from "./known-word.ts";
import { news, solvesOf } from "./news.ts";
import styles from "./Prompt.module.css";

interface Props {
  readonly view: View;
  readonly answer: Answer;
  /** A word that the player has asked to see again. */
  readonly reading?: KnownWord;
  readonly guide?: Guide;
  readonly onGuideClosed: () => void;
}

/** The game's one voice, for eyes and screen readers alike. Its height never changes. */
export function Prompt({ view, answer, reading, guide, onGuideClosed }: Props): ReactNode {
  const t = useText();
  const refusal = !reading && answer.refusal;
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
      {guide && <CloseGuide onClosed={onGuideClosed} />}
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
