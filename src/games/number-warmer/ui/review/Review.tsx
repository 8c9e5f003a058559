import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { View } from "../../rules/game.ts";
import { TrickyPath } from "./TrickyPath.tsx";
import { useReviewText } from "./text.ts";
import { WasItFair } from "./WasItFair.tsx";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly onClose: () => void;
}

export function Review({ snapshot: { table }, onClose }: Props): ReactNode {
  const t = useReviewText();
  if (!table?.view.revealed) return null;
  const ending = { ...table.view, revealed: table.view.revealed };
  return (
    <Dialog title={t("title")} onDismiss={onClose}>
      {ending.tricky && <TrickyPath view={ending} />}
      <WasItFair ending={ending} seedHash={table.seedHash} />
    </Dialog>
  );
}
