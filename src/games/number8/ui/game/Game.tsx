import type { ReactNode } from "react";
import type { RoomControls } from "#engine/room-client.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useEventSounds } from "../audio/sounds.ts";
import { Results } from "../results/Results.tsx";
import { sittersAt } from "../sitters.ts";
import { Table } from "../table/Table.tsx";
import { TopBar } from "./TopBar.tsx";

interface Props {
  readonly room: Pick<Snapshot, "places" | "held">;
  readonly view: View;
  readonly controls: RoomControls<Move>;
  readonly onNewGame: () => void;
}

/** The table, with all that happens around it. */
export function Game({ room, view, controls, onNewGame }: Props): ReactNode {
  const { stage } = view;
  useEventSounds(view.events);

  function sayReady(): void {
    if (stage.kind !== "summary") return;
    const unready = room.held.filter((held) => !stage.ready.includes(held));
    for (const held of unready) void controls.play({ type: "ready" }, held);
  }

  return (
    <Table room={room} view={view} controls={controls} bar={<TopBar onNewGame={onNewGame} />}>
      {stage.kind !== "playing" && (
        <Results
          view={view}
          stage={stage}
          sitters={sittersAt(room.places, view)}
          onReady={sayReady}
          onAgain={controls.again}
          onNewGame={onNewGame}
        />
      )}
    </Table>
  );
}
