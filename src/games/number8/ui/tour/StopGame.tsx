import { type ReactNode, useMemo } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { progressAt, progressOf, type Try } from "../../tour/progress.ts";
import type { Stop } from "../../tour/stops.ts";
import { LocalGame } from "../game/lazy.ts";
import { StarsChip } from "./StarsChip.tsx";
import { StopEnding } from "./StopEnding.tsx";
import type { SavedGame, TourRoom } from "./saved-game.ts";
import { useTourText } from "./text/text.ts";

const FOLDED_MAP = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14";

interface Props {
  readonly room: TourRoom;
  readonly game: SavedGame;
  readonly tries: readonly Try[];
  readonly onAgain: () => void;
  /** Goes to a stop, or with none to the map. */
  readonly onGoTo: (stop?: Stop) => void;
  /** Goes to the main menu. */
  readonly onLeave: () => void;
}

/** The table at a stop, with its stars in the top bar, and its own ending. */
export function StopGame({ tries, ...props }: Props): ReactNode {
  const { room, game, onGoTo, onLeave } = props;
  const t = useTourText();
  const { stop, facts, snapshot, table } = game;
  const otherTries = useMemo(
    () => tries.filter((each) => each.table !== table.id),
    [tries, table.id],
  );
  const before = useMemo(() => progressAt(progressOf(otherTries), stop), [otherTries, stop]);
  return (
    <LocalGame
      room={room}
      snapshot={snapshot}
      table={table}
      onLeave={onLeave}
      menu={() => (
        <Button onClick={() => onGoTo()}>
          <Icon path={FOLDED_MAP} />
          {t("play.map")}
        </Button>
      )}
      occasion={{
        goal: <StarsChip before={before} facts={facts} />,
        ending: (onLook, reviewButton) => (
          <StopEnding {...props} {...{ otherTries, onLook, reviewButton }} />
        ),
      }}
    />
  );
}
