import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useText } from "../../text/text.ts";
import { showsGuide } from "./shows-guide.ts";

/** The button goes with the guide, so `onClosed` must give the focus somewhere to be. */
export function CloseGuide({ onClosed }: { readonly onClosed: () => void }): ReactNode {
  const t = useText();
  function close(): void {
    showsGuide.set(false);
    onClosed();
  }
  return <IconButton icon="close" label={t("guide.skip")} onClick={close} />;
}
