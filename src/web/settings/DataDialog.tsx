import type { ReactNode } from "react";
import { YourData } from "../backup/YourData.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { useSettingsText } from "./text.ts";

export function DataDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useSettingsText();
  return (
    <Dialog title={t("data")} onDismiss={onClose}>
      <YourData />
    </Dialog>
  );
}
