import type { ReactNode } from "react";
import type { TableSnapshot } from "#engine/snapshot.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { View } from "../../rules/view.ts";
import { FairDeal } from "../check/FairDeal.tsx";
import { DonutButton } from "../DonutButton.tsx";
import dialog from "../dialog.module.css";
import { Options } from "../menu/Options.tsx";
import { ThemedButton } from "../ThemedButton.tsx";
import { useGameText } from "./text.ts";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly onClose: () => void;
  readonly onLeave: () => void;
  readonly menu?: (close: () => void) => ReactNode;
}

export function TableMenu({ table, onClose, onLeave, menu }: Props): ReactNode {
  const t = useGameText();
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
      <Options />
      <FairDeal seedHash={table.seedHash} seed={table.view.seed} />
    </Dialog>
  );
}
