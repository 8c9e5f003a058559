import type { ReactNode } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot, TableSnapshot } from "#engine/room/snapshot.ts";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { adviseInBackground } from "../../bots/worker-client.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Captions } from "../audio/Captions.tsx";
import { Outburst } from "../audio/Outburst.tsx";
import { useMusic } from "../audio/sounds.ts";
import { TableAudio } from "../audio/TableAudio.tsx";
import type { JournalLoader } from "../check/CheckGame.tsx";
import { seatedPlayers } from "../players.ts";
import { BadgeToast, NewBadges } from "../record/NewBadges.tsx";
import { playedGames } from "../record/played-games.ts";
import { useRecordKeeping } from "../record/record-keeping.ts";
import { GameOver, LookBack } from "../results/GameOver.tsx";
import { RoundSummary } from "../results/RoundSummary.tsx";
import { useResults } from "../results/useResults.ts";
import { ReviewButton } from "../review/ReviewButton.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { Table } from "../table/Table.tsx";
import { Celebration } from "./Celebration.tsx";
import { TopBar } from "./TopBar.tsx";
import { useMovesAhead } from "./useMovesAhead.ts";

/** What a game that is played for a goal of its own, such as a stop of the tour, does differently. */
export interface Occasion {
  /** Said in the top bar, in place of the round's number. */
  readonly title?: string;
  /** A chip in the top bar that states the goal. */
  readonly goal: ReactNode;
  /** Takes the place of the game-over screen. `onLook` goes back for a last look at the table. */
  readonly ending: (onLook: () => void, reviewButton: ReactNode) => ReactNode;
}

interface Props {
  readonly room: Snapshot<View>;
  readonly table: TableSnapshot<View>;
  readonly controls: RoomControls<Move>;
  readonly journal: JournalLoader;
  /** Goes to the main menu. The game is kept, and can be continued. */
  readonly onLeave: () => void;
  /** Whether the room is on a server, with each person on a device of their own. */
  readonly online?: boolean;
  /** Drawn at the top of the table's menu. */
  readonly menu?: (close: () => void) => ReactNode;
  /** Takes the place of the turn's buttons, as in `Table`. */
  readonly waiting?: ReactNode;
  /** Such a game keeps its own results, and stays out of the record. */
  readonly occasion?: Occasion;
  /** Drawn over the table and the game-over screen. */
  readonly children?: ReactNode;
}

/** A whole game: the table with its top bar and sounds, the round summaries and the ending. */
export function Game(props: Props): ReactNode {
  const {
    room,
    table,
    controls,
    journal,
    onLeave,
    online = false,
    menu,
    waiting,
    occasion,
    children,
  } = props;
  const t = useText();
  const { view } = table;
  const { stage } = view;
  const players = seatedPlayers(room.places, view);
  // Only the cards go ahead of the room. Sounds, cheers and results wait for its word.
  const ahead = useMovesAhead(controls, view);
  const results = useResults(stage, room.held);
  const earnings = useRecordKeeping(room, table, { online, isRecorded: !occasion });
  const isOver = table.outcome !== undefined;
  // A Relaxed table deals again by itself, and shows a round's summary in its recap.
  const awaitsReady = stage.kind === "summary" && !isOver && !isRelaxed(room);
  const reviewed = { journal, table, places: room.places, held: room.held };
  useMusic("play");

  return (
    <>
      {occasion && isOver && results.shown ? (
        occasion.ending(results.putAside, <ReviewButton {...reviewed} />)
      ) : stage.kind === "over" && results.shown ? (
        <GameOver
          view={view}
          stage={stage}
          players={players}
          onAgain={controls.again}
          onLook={results.putAside}
          onLeave={onLeave}
        >
          {earnings.badges.length > 0 && <NewBadges badges={earnings.badges} />}
          <CopyOffer
            after="game"
            table={table.id}
            recorded={playedGames.get().filter(({ ending }) => ending).length}
          />
          <LookBack {...reviewed} />
        </GameOver>
      ) : (
        <Table
          room={room}
          view={ahead.view}
          controls={ahead.controls}
          bar={
            <TopBar
              table={table}
              title={occasion?.title}
              goal={occasion?.goal}
              menu={menu}
              onLeave={onLeave}
            />
          }
          banner={<Celebration key={view.roundNumber} view={view} held={room.held} />}
          advise={adviseInBackground}
          waiting={waiting}
          onReact={online ? controls.react : undefined}
        >
          {(awaitsReady || isOver) && !results.shown && (
            <DonutButton autoFocus onClick={results.show}>
              {t("game.showResults")}
            </DonutButton>
          )}
          {awaitsReady && results.shown && (
            <RoundSummary
              view={view}
              stage={stage}
              players={players}
              held={room.held}
              onReady={(seat) => controls.play({ type: "ready" }, seat)}
              onLook={results.putAside}
              // A server's journal holds the seed, so it is sent only when the game is over.
              review={!online && <ReviewButton {...reviewed} />}
            />
          )}
        </Table>
      )}
      {children}
      {!isOver && <BadgeToast badges={earnings.latest} />}
      <TableAudio view={view} held={room.held} />
      <Captions />
      <Outburst view={view} hasCompany={online || room.held.length > 1} />
    </>
  );
}
