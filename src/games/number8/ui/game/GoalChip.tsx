import { type ReactNode, useState } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { DonutButton } from "../ThemedButton.tsx";
import { Chip } from "./Chip.tsx";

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
      <Chip aria-label={label} className={className} onClick={() => setIsOpen(true)}>
        {face}
      </Chip>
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
