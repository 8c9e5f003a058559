import { type ReactNode, useState } from "react";
import { IconButton } from "#web/controls/IconButton.tsx";
import type { HouseOptions } from "../rules/options.ts";
import { useText } from "../text/text.ts";
import { Rules } from "./Rules.tsx";

/** Without `house`, it opens the rules of the standard game. */
export function RulesButton({ house }: { readonly house?: HouseOptions }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="help"
        aria-haspopup="dialog"
        label={t("rules.title")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Rules phases={house?.phases} twists={house?.twists} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
