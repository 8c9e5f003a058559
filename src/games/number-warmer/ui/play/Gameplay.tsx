import { type ReactNode, useState } from "react";
import { keptTable, type Snapshot } from "#engine/room/snapshot.ts";
import { singleTap } from "#web/controls/single-tap.ts";
import type { View } from "../../rules/game.ts";
import { Review } from "../lazy.ts";
import sky from "../SkyPage.module.css";
import { type GameplayProps, GameScreen } from "./GameScreen.tsx";
import { useNumberLine } from "./NumberLineSwitch.tsx";

/** A room's games, one after another. The number line and an open review last from one to the next. */
export function Gameplay(props: GameplayProps): ReactNode {
  const { seat, snapshot, controls } = props;
  const numberLine = useNumberLine(snapshot, seat, controls);
  // The other player's NEW GAME leaves this player on the finished game, until they press it too.
  const kept = keptTable(snapshot);
  const shown = kept ? { ...snapshot, table: kept, rematch: undefined } : snapshot;
  // The review holds on to its game, since another tab on this seat may go on to the next.
  const [reviewed, setReviewed] = useState<Snapshot<View>>();
  return (
    <>
      <GameScreen
        key={shown.table?.id}
        {...props}
        snapshot={shown}
        nextGame={kept && snapshot.table}
        numberLine={numberLine}
        onReview={() => setReviewed(shown)}
      />
      {reviewed && (
        <div {...singleTap} className={sky.colours}>
          <Review snapshot={reviewed} seat={seat} onClose={() => setReviewed(undefined)} />
        </div>
      )}
    </>
  );
}
