import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useText } from "../../text/text.ts";
import { playSound } from "../audio/sounds.ts";

interface Props {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function KeepScore({ checked, onChange }: Props): ReactNode {
  const t = useText();
  return (
    <Toggle
      label={t("setup.keepScore")}
      hint={t("setup.keepScoreHint")}
      checked={checked}
      onChange={(changed) => {
        playSound("toggle");
        onChange(changed);
      }}
    />
  );
}
