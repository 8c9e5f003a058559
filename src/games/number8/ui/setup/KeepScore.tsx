import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { playSound } from "../audio/sounds.ts";
import { useSetupText } from "./text.ts";

interface Props {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function KeepScore({ checked, onChange }: Props): ReactNode {
  const t = useSetupText();
  return (
    <Toggle
      label={t("keepScore")}
      hint={t("keepScoreHint")}
      checked={checked}
      onChange={(changed) => {
        playSound("toggle");
        onChange(changed);
      }}
    />
  );
}
