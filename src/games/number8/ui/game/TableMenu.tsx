import { type ReactNode, Suspense, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { lazyDialog } from "#web/frame/lazy-dialog.tsx";
import { useFrameText } from "#web/text/frame-text.ts";
import type { View } from "../../rules/view.ts";
import { FairDeal } from "../check/FairDeal.tsx";
import { DonutButton } from "../DonutButton.tsx";
import dialog from "../dialog.module.css";
import { Options } from "../menu/Options.tsx";
import { ThemedButton } from "../ThemedButton.tsx";
import { useGameText } from "./text.ts";

const SettingsDialog = lazyDialog(
  async () => (await import("#web/settings/SettingsDialog.tsx")).SettingsDialog,
);

interface Props {
  readonly table: TableSnapshot<View>;
  readonly onClose: () => void;
  readonly onLeave: () => void;
  readonly menu?: (close: () => void) => ReactNode;
}

export function TableMenu({ table, onClose, onLeave, menu }: Props): ReactNode {
  const t = useGameText();
  const frameText = useFrameText();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <Dialog
      title={t("menu")}
      className={dialog.roomy}
      onDismiss={onClose}
      actions={
        <>
          <ThemedButton look="can" onClick={onLeave}>
            {t("mainMenu")}
          </ThemedButton>
          <DonutButton onClick={onClose}>{t("resume")}</DonutButton>
        </>
      }
    >
      {menu?.(onClose)}
      <Button aria-haspopup="dialog" onClick={() => setShowsSettings(true)}>
        <Icon name="settings" />
        {frameText("settings")}
      </Button>
      <Suspense>
        {showsSettings && (
          <SettingsDialog onClose={() => setShowsSettings(false)}>
            <Options />
          </SettingsDialog>
        )}
      </Suspense>
      <FairDeal seedHash={table.seedHash} seed={table.view.seed} />
    </Dialog>
  );
}
