import { type ReactNode, useState } from "react";
import { IconButton } from "../controls/Button.tsx";
import { useSharedText } from "../text/text.ts";
import { SettingsDialog } from "./SettingsDialog.tsx";

interface Props {
  /** A game's own options, shown below the site's. */
  readonly children?: ReactNode;
  readonly className?: string;
}

export function SettingsButton({ children, className }: Props): ReactNode {
  const t = useSharedText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="settings"
        label={t("settings.title")}
        aria-haspopup="dialog"
        className={className}
        onClick={() => setOpen(true)}
      />

      {open && <SettingsDialog onClose={() => setOpen(false)}>{children}</SettingsDialog>}
    </>
  );
}
