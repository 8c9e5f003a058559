import type { ReactNode } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { showsGuide } from "./shows-guide.ts";
import { useGuideText } from "./text.ts";

/** The button goes with the guide, so `onClosed` must give the focus somewhere to be. */
export function CloseGuide({ onClosed }: { readonly onClosed: () => void }): ReactNode {
  const t = useGuideText();
  function close(): void {
    showsGuide.set(false);
    onClosed();
  }
  return <IconButton icon="close" label={t("skip")} onClick={close} />;
}
