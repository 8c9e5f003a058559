import { type ReactNode, useState } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import { Rules } from "./Rules.tsx";
import { useText } from "./text.ts";

export function RulesButton(): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={t("rules.title")} onClick={() => setOpen(true)} />
      {open && <Rules onClose={() => setOpen(false)} />}
    </>
  );
}
