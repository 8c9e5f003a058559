import { type ReactNode, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import { keptTable, type Snapshot } from "#engine/room/snapshot.ts";
import { singleTap } from "#web/controls/single-tap.ts";
import type { Move, View } from "../../rules/game.ts";
import { Review } from "../lazy.ts";
import toy from "../Toy.module.css";
import type { Exits } from "../useExits.ts";
import { GameScreen } from "./GameScreen.tsx";
import { useNumberLine } from "./useNumberLine.ts";

interface Props {
  readonly seat: Seat;
  readonly snapshot: Snapshot<View>;
  readonly online: boolean;
  readonly controls: RoomControls<Move>;
  readonly exits: Exits;
}

/** A room's games, one after another, and what outlasts each of them. */
export function Gameplay(props: Props): ReactNode {
  const { seat, snapshot, controls } = props;
  const numberLine = useNumberLine(snapshot, seat, controls);
  // The other player's NEW GAME leaves this one on the finished game, until they press it too.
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
        <div {...singleTap} className={toy.colours}>
          <Review snapshot={reviewed} seat={seat} onClose={() => setReviewed(undefined)} />
        </div>
      )}
    </>
  );
}
