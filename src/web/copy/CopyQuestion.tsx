import clsx from "clsx";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { questionNote } from "../saved/copy-notes.ts";
import { useObservable } from "../state/observable.ts";
import { useRequest } from "../state/useRequest.ts";
import styles from "./CopyQuestion.module.css";
import { useStatusSentence } from "./CopySetting.tsx";
import { copyChoice } from "./choice.ts";
import { declineCopy, turnCopyOn } from "./keeper.ts";
import { useText } from "./text/text.ts";

const TREASURE_CHEST = "M4 19.5V10a5 5 0 0 1 5-5h6a5 5 0 0 1 5 5v9.5zM4 12h6m4 0h6M10 10h4v5h-4z";

interface Props {
  readonly after: "game" | "list";
  readonly className?: string;
}

/** Asks whether to keep a copy. It lies in the flow of its screen, and takes no focus. */
export function CopyQuestion({ after, className }: Props): ReactNode {
  const t = useText();
  const titleId = useId();
  const card = useRef<HTMLElement>(null);
  const isOn = useObservable(copyChoice) === "on";
  const [isDeclined, setIsDeclined] = useState(false);
  const { pending, refusal, send } = useRequest(turnCopyOn);
  const status = useStatusSentence();
  const isAnswered = isOn || isDeclined;

  // It counts as asked once it has been in view, and not while it is below the fold.
  useEffect(() => {
    const view = new IntersectionObserver(
      (entries) => {
        const isSeen = entries.some(({ intersectionRatio }) => intersectionRatio >= 0.9);
        if (isSeen && !questionNote.get()) questionNote.set("seen");
      },
      { threshold: 0.9 },
    );
    if (card.current) view.observe(card.current);
    return () => view.disconnect();
  }, []);

  function answer(act: () => void): void {
    // The button is about to go, and the focus must not go with it.
    card.current?.focus();
    act();
  }

  function decline(): void {
    declineCopy();
    setIsDeclined(true);
  }

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      className={clsx(styles.card, className)}
    >
      <span className={styles.badge}>
        {isOn ? (
          <Icon name="check" size="1.6em" />
        ) : (
          <Icon path={TREASURE_CHEST} size="1.7em" strokeWidth={2} />
        )}
      </span>
      <div role="status" className={styles.words}>
        <b id={titleId}>
          {t(isAnswered ? `question.${isOn ? "on" : "off"}` : `question.${after}`)}
        </b>
        {isOn && <p>{status}</p>}
        <p>{t(isAnswered ? "question.later" : "question.why")}</p>
        {refusal && <p className={styles.refusal}>{t.refusal(refusal)}</p>}
      </div>
      {!isAnswered && (
        <div className={styles.answers}>
          <Button onClick={() => answer(decline)}>{t("question.no")}</Button>
          <Button aria-busy={pending} onClick={() => answer(send)}>
            {t("question.yes")}
          </Button>
        </div>
      )}
    </section>
  );
}
