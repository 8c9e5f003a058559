import clsx from "clsx";
import { type ReactNode, use, useId, useState } from "react";
import { useLocation } from "wouter";
import { Button, IconButton } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { OpenBox, Shelf, Standalone } from "../game-box.ts";
import { useRequest } from "../state/useRequest.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./CodeBox.module.css";
import { findDestination } from "./destination.ts";

interface Props {
  readonly className?: string;
  readonly autoFocus?: boolean;
  /** Called on the way to where the code leads. */
  readonly onFound?: () => void;
}

/** The one box for any code, ID or link of this site. */
export function CodeBox({ className, autoFocus, onFound }: Props): ReactNode {
  const t = useSharedText();
  const [, navigate] = useLocation();
  const [shelf, open, standalone] = [use(Shelf), use(OpenBox), use(Standalone)];
  const boxes = standalone && open ? [open] : shelf;
  const reasonId = useId();
  const [text, setText] = useState("");
  const [sent, setSent] = useState<string>();
  const request = useRequest(findDestination, {
    concurrent: text !== sent,
    onAccepted(path: string): void {
      onFound?.();
      navigate(`~${path}`);
    },
  });
  const refusal = text === sent ? request.refusal : undefined;

  return (
    <form
      className={clsx(styles.box, className)}
      onSubmit={(event) => {
        event.preventDefault();
        setSent(text);
        void request.send(text, boxes);
      }}
    >
      <div className={styles.slot}>
        <Icon name="ticket" />
        <input
          // biome-ignore lint/a11y/noAutofocus: only where the box is all that a dialog holds
          autoFocus={autoFocus}
          aria-label={t("codeBox.label")}
          aria-invalid={refusal !== undefined}
          aria-describedby={refusal && reasonId}
          placeholder={t("codeBox.placeholder")}
          // Case matters in a link and in some IDs.
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" aria-busy={request.pending}>
          {t("codeBox.go")}
        </button>
      </div>
      {refusal && (
        <p id={reasonId} role="alert">
          {t.refusal(refusal)}
        </p>
      )}
    </form>
  );
}

/** Opens the box, on a site of one game, which has no home page to hold it. */
export function CodeButton({ iconOnly }: { readonly iconOnly?: boolean }): ReactNode {
  const t = useSharedText();
  const [isOpen, setIsOpen] = useState(false);
  const isOneGame = use(Standalone) !== undefined;
  if (import.meta.env.IS_STATIC_SITE || !isOneGame) return null;
  const label = t("codeBox.label");
  const opener = { "aria-haspopup": "dialog", onClick: () => setIsOpen(true) } as const;
  const close = (): void => setIsOpen(false);
  return (
    <>
      {iconOnly ? (
        <IconButton icon="ticket" label={label} {...opener} />
      ) : (
        <Button className={styles.opener} {...opener}>
          <Icon name="ticket" />
          {label}
        </Button>
      )}
      {isOpen && (
        <Dialog title={t("codeBox.title")} onDismiss={close}>
          <CodeBox autoFocus onFound={close} />
        </Dialog>
      )}
    </>
  );
}
