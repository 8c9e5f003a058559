import { type ReactNode, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { SettingsDialog } from "#web/settings/SettingsDialog.tsx";
import { useSharedText } from "#web/text/text.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { FairDeal } from "../check/FairDeal.tsx";
import dialog from "../dialog.module.css";
import { GameSettings } from "../menu/GameSettings.tsx";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly onClose: () => void;
  readonly onLeave: () => void;
  readonly menu?: (close: () => void) => ReactNode;
}

export function TableMenu({ table, onClose, onLeave, menu }: Props): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <Dialog
      title={t("game.menu")}
      className={dialog.roomy}
      onDismiss={onClose}
      actions={
        <>
          <ThemedButton look="can" onClick={onLeave}>
            {t("game.mainMenu")}
          </ThemedButton>
          <DonutButton onClick={onClose}>{t("game.resume")}</DonutButton>
        </>
      }
    >
      {menu?.(onClose)}
      <Button aria-haspopup="dialog" onClick={() => setShowsSettings(true)}>
        <Icon name="settings" />
        {shared("settings.title")}
      </Button>

      {showsSettings && (
        <SettingsDialog onClose={() => setShowsSettings(false)}>
          <GameSettings />
        </SettingsDialog>
      )}

      <FairDeal seedHash={table.seedHash} seed={table.view.seed} />
    </Dialog>
  );
}
