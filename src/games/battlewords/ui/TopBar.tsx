import { type ReactNode, useState } from "react";
import { HomeLink } from "#web/controls/HomeLink.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import type { View } from "../rules/view.ts";
import { HelpDialog } from "./dialogs/HelpDialog.tsx";
import { SettingsDialog } from "./dialogs/SettingsDialog.tsx";
import styles from "./TopBar.module.css";
import { useText } from "./text/useText.ts";

interface Props {
  readonly view: View;
  readonly onNewGame: () => void;
}

export function TopBar({ view, onNewGame }: Props): ReactNode {
  const t = useText();
  const [open, setOpen] = useState<"help" | "settings">();
  const close = (): void => setOpen(undefined);
  return (
    <header className={styles.bar}>
      <HomeLink />
      <h1>{t("title")}</h1>
      <IconButton icon="help" label={t("help.title")} onClick={() => setOpen("help")} />
      <SoundButton />
      <IconButton icon="settings" label={t("settings.title")} onClick={() => setOpen("settings")} />
      {open === "help" && <HelpDialog onClose={close} />}
      {open === "settings" && <SettingsDialog view={view} onNewGame={onNewGame} onClose={close} />}
    </header>
  );
}
