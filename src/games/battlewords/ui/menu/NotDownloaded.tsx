import type { ReactNode } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useFrameText } from "#web/text/frame-text.ts";

/** A browser remembers a script that failed to download, so trying again takes a reload. */
export function NotDownloaded({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useFrameText();
  return (
    <Confirm
      title={t("crash.title")}
      body={t("crash.body")}
      confirm={t("crash.reload")}
      onConfirm={() => location.reload()}
      onCancel={onClose}
    />
  );
}
