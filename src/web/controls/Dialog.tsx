import clsx from "clsx";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useBack } from "../frame/back.ts";
import { makeObservable, useObservable } from "../state/observable.ts";
import { useSharedText } from "../text/text.ts";
import { IconButton } from "./Button.tsx";
import styles from "./Dialog.module.css";
import { ScrollCue } from "./ScrollCue.tsx";

const openDialogs = makeObservable<readonly HTMLDialogElement[]>([]);

/** The modal dialog that was opened last, if any is open. */
export function useTopDialog(): HTMLDialogElement | undefined {
  return useObservable(openDialogs).at(-1);
}

interface Props {
  readonly title: string;
  readonly children?: ReactNode;
  /** Buttons, which stay in view while the rest scrolls. */
  readonly actions?: ReactNode;
  /** Called by Escape, Back and the close button. Without it, only the actions can close it. */
  readonly onDismiss?: () => void;
  /** Has room for two columns on a screen that is on its side. */
  readonly wide?: boolean;
  readonly className?: string;
}

/** A modal dialog that is open for as long as it is drawn. */
export function Dialog({ title, children, actions, onDismiss, wide, className }: Props): ReactNode {
  const t = useSharedText();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useBack(onDismiss, { modal: true });

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return undefined;
    element.showModal();
    openDialogs.set([...openDialogs.get(), element]);
    // Focus starts on the title, so that a key pressed for the game cannot answer the dialog.
    element.querySelector("h2")?.focus();
    return () => {
      element.close();
      openDialogs.set(openDialogs.get().filter((each) => each !== element));
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, wide && styles.wide, className)}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onDismiss?.();
      }}
      onClose={({ currentTarget }) => {
        // Browsers close a dialog on the second Escape, even if `cancel` was prevented.
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
    >
      <div className={styles.header}>
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {onDismiss && <IconButton icon="close" label={t("close")} onClick={onDismiss} />}
        {children && <ScrollCue area={body} />}
      </div>
      {children && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div ref={body} className={styles.body} tabIndex={0}>
          {children}
        </div>
      )}
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
