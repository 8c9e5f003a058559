import type { ReactNode } from "react";
import { YourData } from "../backup/YourData.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { useSharedText } from "../text/text.ts";

export function DataDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useSharedText();
  return (
    <Dialog title={t("settings.data")} onDismiss={onClose}>
      <YourData />
    </Dialog>
  );
}
