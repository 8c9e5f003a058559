import { type ComponentType, lazy, type ReactNode } from "react";
import { Dialog } from "../controls/Dialog.tsx";
import { useSharedText } from "../text/text.ts";
import { Retry, useFailureReason } from "./Retry.tsx";

interface Closable {
  readonly onClose: () => void;
}

/** A dialog that is downloaded when it is first opened. If that fails, the game under it goes on. */
export function lazyDialog<Props extends Closable>(
  download: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({
    default: await download().catch(() => NotLoaded),
  }));
}

/** Says that a download failed, over whatever is on the screen. */
export function NotLoaded({ onClose }: Closable): ReactNode {
  const t = useSharedText();
  return (
    <Dialog title={t("crash.title")} onDismiss={onClose}>
      <p aria-live="polite">{useFailureReason()}</p>
      <Retry />
    </Dialog>
  );
}
