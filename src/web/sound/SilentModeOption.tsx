import type { ReactNode } from "react";
import { Toggle } from "../controls/Toggle.tsx";
import { useObservable } from "../state/observable.ts";
import { useSharedText } from "../text/text.ts";
import { hasSilentMode, overrideSilentMode, overridesSilentMode } from "./silent-mode.ts";

/** Says that silent mode mutes the games, with a way round it where the browser has one. */
export function SilentModeOption(): ReactNode {
  const t = useSharedText();
  const overrides = useObservable(overridesSilentMode);
  if (!hasSilentMode()) return null;
  if (!navigator.audioSession) return <small>{t("silentMode.hint")}</small>;
  return (
    <Toggle
      label={t("silentMode.override")}
      hint={t("silentMode.overrideHint")}
      checked={overrides}
      onChange={overrideSilentMode}
    />
  );
}
