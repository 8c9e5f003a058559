import clsx from "clsx";
import { type ReactNode, use, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { InLesson } from "../page/in-lesson.ts";
import styles from "./MoveButtons.module.css";

export function HintButton({ onHint }: { readonly onHint: () => void }): ReactNode {
  const t = useText();
  return (
    <button type="button" className={clsx(styles.button, styles.hint)} onClick={onHint}>
      <Icon
        path="M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5zM10 21h4"
        size="1.9em"
        strokeWidth={2}
      />
      {t("hint.action")}
    </button>
  );
}

interface GiveUpProps {
  readonly view: View;
  readonly onGiveUp: () => void;
}

/** It belongs in the top bar, where a thumb that is playing does not go. */
export function GiveUpButton({ view, onGiveUp }: GiveUpProps): ReactNode {
  const t = useText();
  const [isAsking, setIsAsking] = useState(false);
  const inLesson = use(InLesson);
  const stop = inLesson ? "skip" : "giveUp";
  return (
    <>
      <button
        type="button"
        className={clsx(styles.button, styles.giveUp)}
        onClick={() => setIsAsking(true)}
      >
        <Icon path="M5 21V4m0 1c5-3 8 3 14 0v9c-6 3-9-3-14 0" size="1.9em" strokeWidth={2} />
        <span>{t(`${stop}.action`)}</span>
      </button>
      {isAsking && (
        <Confirm
          title={t(`${stop}.title`)}
          body={t(view.custom && !inLesson ? "custom.giveUp" : `${stop}.body`)}
          confirm={t(inLesson ? "skip.confirm" : "giveUp.action")}
          cancel={t("giveUp.cancel")}
          onConfirm={() => {
            setIsAsking(false);
            onGiveUp();
          }}
          onCancel={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
