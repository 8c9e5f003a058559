import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { PublicPlace, TableSnapshot } from "#engine/room/snapshot.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { View } from "../../rules/view.ts";
import type { JournalLoader } from "../check/CheckGame.tsx";
import { useReviewText } from "./text/text.ts";

/** What is reviewed: the whole game if it is over, or else the round that has just ended. */
export interface Reviewed {
  readonly journal: JournalLoader;
  readonly table: TableSnapshot<View>;
  readonly places: readonly PublicPlace[];
  /** The seats whose moves are reviewed. */
  readonly held: readonly Seat[];
}

interface Props extends Reviewed {
  readonly onClose: () => void;
}

export function Review({ onClose }: Props): ReactNode {
  const t = useReviewText();
  return <Dialog title={t("title.game")} onDismiss={onClose} />;
}
