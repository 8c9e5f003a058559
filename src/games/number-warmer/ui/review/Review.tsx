import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { hasEnded } from "../../review/ending.ts";
import type { View } from "../../rules/game.ts";
import { nameAt } from "../play/players.ts";
import { PlainReview } from "./PlainReview.tsx";
import { TrickyReview } from "./TrickyReview.tsx";
import { WasItFair } from "./WasItFair.tsx";

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** A finished game, guess by guess. It draws nothing for a game that is still being played. */
export function Review({ snapshot, seat, onClose }: Props): ReactNode {
  const { table } = snapshot;
  if (!table || !hasEnded(table.view)) return null;
  const ending = table.view;
  const names = [nameAt(snapshot, 0), nameAt(snapshot, 1)];
  const Game = ending.tricky ? TrickyReview : PlainReview;
  return (
    <Game key={table.id} {...{ ending, names, seat, onClose }}>
      <WasItFair ending={ending} seedHash={table.seedHash} />
    </Game>
  );
}
