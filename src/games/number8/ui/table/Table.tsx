import type { ReactNode } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import { useKeptFocus } from "#web/frame/focus.ts";
import type { Reaction } from "../../reactions.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { backgroundOfRound } from "../../theme/art.ts";
import { seatedPlayers } from "../players.ts";
import { Scene } from "../Scene.tsx";
import { FlyingCards } from "./flights/FlyingCards.tsx";
import { DragArea } from "./gestures/DragArea.tsx";
import { QuestionDialog } from "./gestures/QuestionDialog.tsx";
import { Actions } from "./hand/Actions.tsx";
import { Hand } from "./hand/Hand.tsx";
import { HandOff, useShownSeat } from "./hand/HandOff.tsx";
import { Mats } from "./mats/Mats.tsx";
import { OwnPhase } from "./mats/OwnPhase.tsx";
import { Speech } from "./mats/Speech.tsx";
import { Piles } from "./Piles.tsx";
import { Prompt } from "./Prompt.tsx";
import type { Spotlight } from "./Spotlight.tsx";
import styles from "./Table.module.css";
import { TableProvider } from "./TableProvider.tsx";
import { TableTop } from "./TableTop.tsx";
import { type TableRoom, useTable } from "./table-context.ts";
import type { Adviser } from "./useHint.ts";

/** A phone has room for the rows of this many other players above a lay-down being arranged. */
const MOST_UNFOLDED = 2;

interface Props {
  readonly room: TableRoom;
  readonly view: View;
  readonly controls: RoomControls<Move>;
  /** Drawn along the top. Like `children`, it can read `useTable`. */
  readonly bar: ReactNode;
  /** Shown in place of the usual prompt. A refusal is still shown, under it. */
  readonly prompt?: ReactNode;
  readonly spotlight?: Spotlight;
  /** Drawn in the middle of the table, over the piles. */
  readonly banner?: ReactNode;
  /** Without it there is no Hint button. */
  readonly advise?: Adviser;
  /** Without it there is no button for reactions. */
  readonly onReact?: (code: Reaction) => void;
  /** While it is another player's turn, drawn in place of the buttons that a turn needs. */
  readonly waiting?: ReactNode;
  /** Drawn on the player's side of the table, after the hand. */
  readonly children?: ReactNode;
}

/** The card table: the other players, the piles and the viewer's hand. The tutorial uses it too. */
export function Table({ room, view, spotlight, advise, ...layout }: Props): ReactNode {
  const players = seatedPlayers(room.places, view);
  return (
    <TableProvider {...{ room, view, players, spotlight, advise }} play={layout.controls.play}>
      <Layout {...layout} />
    </TableProvider>
  );
}

function Layout(props: Omit<Props, "room" | "view" | "spotlight" | "advise">): ReactNode {
  const { controls, bar, prompt, banner, onReact, waiting, children } = props;
  const { room, view, players, isDrafting } = useTable();
  const keptFocus = useKeptFocus();
  const [seat, showSeat] = useShownSeat(view, room.held, controls.look);
  const own = seat === undefined ? undefined : players[seat];
  const others = own ? [...players.slice(own.seat + 1), ...players.slice(0, own.seat)] : players;
  const { stage } = view;

  return (
    <Scene
      background={backgroundOfRound(view.roundNumber)}
      className={styles.table}
      style={{ "--others": others.length }}
      data-others={others.length}
      data-drafting={isDrafting}
      data-folded={isDrafting && others.length > MOST_UNFOLDED}
      {...keptFocus}
    >
      <TableTop />
      <DragArea>
        <div className={styles.bar}>{bar}</div>
        <Mats players={others} className={styles.others} />
        <div className={styles.centre}>
          <div className={styles.middle}>
            <Piles />
            {banner}
          </div>
          <Prompt>{prompt}</Prompt>
        </div>
        <div className={styles.near}>
          {own ? (
            <>
              <OwnPhase player={own} />
              <Hand seat={own.seat} />
              <Speech key={own.seat} player={own} />
              {stage.kind === "playing" && <Actions onReact={onReact} waiting={waiting} />}
            </>
          ) : (
            stage.kind === "playing" && (
              <div className={styles.handOff}>
                <HandOff onConfirm={showSeat} />
              </div>
            )
          )}
          {children}
        </div>
      </DragArea>
      <FlyingCards view={view} />
      <QuestionDialog />
    </Scene>
  );
}
