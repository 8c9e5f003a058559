import { type ReactNode, useState } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { Rules } from "./Rules.tsx";
import { useRulesText } from "./rules-text.ts";

export function RulesButton(): ReactNode {
  const t = useRulesText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="help"
        aria-haspopup="dialog"
        label={t("title")}
        onClick={() => setOpen(true)}
      />
      {open && <Rules onClose={() => setOpen(false)} />}
    </>
  );
}
