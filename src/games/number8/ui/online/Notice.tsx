import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { useTopDialog } from "#web/controls/Dialog.tsx";
import styles from "./Notice.module.css";

interface Props {
  readonly onPress?: () => void;
  readonly children: ReactNode;
}

/** A line about the room, along the top of the page. */
export function Notice({ onPress, children }: Props): ReactNode {
  // A modal dialog makes all that is outside it deaf to taps and silent to screen readers.
  const dialog = useTopDialog();
  return createPortal(
    <div role="alert" data-room-notice className={styles.notice}>
      {onPress ? (
        <button type="button" onClick={onPress}>
          {children}
        </button>
      ) : (
        children
      )}
    </div>,
    dialog ?? document.body,
  );
}
