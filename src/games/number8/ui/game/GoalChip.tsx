import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./GoalChip.module.css";

interface Props {
  /** What the chip shows. */
  readonly face: ReactNode;
  /** The chip's name, if its face has no words. */
  readonly label?: string;
  readonly className?: string;
  /** The title and the body of the dialog that it opens. */
  readonly title: string;
  readonly children: ReactNode;
}

/** What a game is played for, in the table's top bar. A press explains it. */
export function GoalChip({ face, label, className, title, children }: Props): ReactNode {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={label}
        className={styles.chip}
        onClick={() => setIsOpen(true)}
      >
        <span className={clsx(styles.face, className)}>{face}</span>
      </button>
      {isOpen && (
        <Dialog
          title={title}
          onDismiss={close}
          actions={<DonutButton onClick={close}>{t("game.resume")}</DonutButton>}
        >
          {children}
        </Dialog>
      )}
    </>
  );
}
