import type { ReactNode } from "react";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { AudioOptions } from "./audio/AudioOptions.tsx";
import { DisplayOptions } from "./themes/DisplayOptions.tsx";
import { ThemeChoice } from "./themes/ThemeChoice.tsx";

/** The site's settings, with how this game sounds and looks. */
export function Settings({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <SettingsDialog onClose={onClose}>
      <AudioOptions />
      <ThemeChoice />
      <DisplayOptions />
    </SettingsDialog>
  );
}
