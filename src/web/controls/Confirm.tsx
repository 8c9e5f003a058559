import { type ReactNode, useState } from "react";
import { useSharedText } from "../text/text.ts";
import { Button, IconButton } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import type { IconName } from "./Icon.tsx";

export interface Question {
  readonly title: string;
  /** What will happen. */
  readonly body: string;
  readonly confirm: string;
  readonly cancel?: string;
}

interface Props extends Question {
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, body, confirm, cancel, onConfirm, onCancel }: Props): ReactNode {
  const t = useSharedText();
  return (
    <Dialog
      title={title}
      onDismiss={onCancel}
      actions={
        <>
          <Button onClick={onCancel}>{cancel ?? t("cancel")}</Button>
          <Button primary onClick={onConfirm}>
            {confirm}
          </Button>
        </>
      }
    >
      <p>{body}</p>
    </Dialog>
  );
}

interface ButtonProps extends Question {
  readonly label: string;
  /** Drawn in place of the label. */
  readonly icon?: IconName;
  readonly onConfirm: () => void;
}

/** A button that asks first. */
export function ConfirmButton({ label, icon, onConfirm, ...question }: ButtonProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const opener = { "aria-haspopup": "dialog", onClick: () => setIsAsking(true) } as const;
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} {...opener} />
      ) : (
        <Button {...opener}>{label}</Button>
      )}
      {isAsking && (
        <Confirm
          {...question}
          onCancel={() => setIsAsking(false)}
          onConfirm={() => {
            setIsAsking(false);
            onConfirm();
          }}
        />
      )}
    </>
  );
}
