import type { ReactNode } from "react";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { useSoundText } from "#web/sound/text.ts";
import { AudioOptions } from "./audio/AudioOptions.tsx";
import { DisplayOptions } from "./themes/DisplayOptions.tsx";
import { ThemeChoice } from "./themes/ThemeChoice.tsx";
import { useDisplayText } from "./themes/text.ts";

/** The site's settings, with how this game sounds and looks. */
export function Settings({ onClose }: { readonly onClose: () => void }): ReactNode {
  // Fetched now, so that the dialog opens whole and does not grow under a finger.
  useSoundText();
  useDisplayText();
  return (
    <SettingsDialog onClose={onClose}>
      <AudioOptions />
      <ThemeChoice />
      <DisplayOptions />
    </SettingsDialog>
  );
}
