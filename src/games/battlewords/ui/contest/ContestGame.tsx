import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { Loading } from "#web/frame/Loading.tsx";
import { Connecting } from "#web/room/screens/NoRoom.tsx";
import { Reconnecting } from "#web/room/screens/RoomNotice.tsx";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useMusic } from "../audio/music.ts";
import { useTable } from "../clock.tsx";
import { MenuDialog } from "../lazy.ts";
import { OpenDialog, useDialogs } from "../menu/useDialogs.ts";
import { useSaveMyWords } from "../my-words/saved-words.ts";
import { Play } from "../Play.tsx";
import { Refused, roomTheme } from "./theme.tsx";
import { UnrankedNotice } from "./UnrankedNotice.tsx";
import type { AttemptState, OpenAttempt } from "./useAttempt.ts";
import { useBookmark } from "./useBookmark.ts";
import { useNormalGame } from "./useNormalGame.ts";

type Slot = (table: TableSnapshot<View>, attempt: OpenAttempt) => ReactNode;

interface Props<State> {
  readonly attempt: State;
  /** What the home page calls the game while it is unfinished. */
  readonly label: string;
  /** For the top bar, in place of the game's name. */
  readonly heading?: Slot;
  /** Over the board. */
  readonly banner: Slot;
  /** For the game-over dialog, over the words. */
  readonly result: Slot;
  /** Under them. */
  readonly appendix?: ReactNode;
  /** Shows the link that invites others, if the game has one. */
  readonly onShare?: () => void;
  /** Anything else that follows the table, such as a dialog. */
  readonly children?: Slot;
}

/** A game that the server runs, from asking for it to its result. It goes inside a `ThemedPage`. */
export function ContestGame({ attempt, ...rest }: Props<AttemptState>): ReactNode {
  if (attempt.status === "asking") return <Loading />;
  if (attempt.status === "refused")
    return <Refused refusal={attempt.refusal} onRetry={attempt.retry} />;
  return <Seated key={attempt.ticket.room} attempt={attempt} {...rest} />;
}

function Seated({
  attempt: asked,
  label,
  heading,
  banner,
  result,
  appendix,
  onShare,
  children,
}: Props<OpenAttempt>): ReactNode {
  const { state, controls } = useServerRoom<View, Move>(asked.ticket);
  const dialogs = useDialogs();
  const leave = useNormalGame();
  const table = useTable(state);
  // A game can lose its timing after the attempt was asked for.
  const attempt: OpenAttempt =
    table?.isUntimed && !asked.unranked ? { ...asked, unranked: "untimed" } : asked;
  useSaveMyWords(table);
  useBookmark(attempt, label, table?.view);
  useMusic();

  const resume = useEffectEvent(attempt.resume);
  useEffect(() => {
    if (state.status === "missing") resume();
  }, [state.status]);

  if (!table) return <Connecting theme={roomTheme} />;
  return (
    <OpenDialog value={dialogs.open}>
      <Play
        table={table}
        play={controls.play}
        onNewGame={leave}
        heading={heading?.(table, attempt)}
        banner={banner(table, attempt)}
        result={result(table, attempt)}
        appendix={appendix}
      />
      {dialogs.showing && (
        <MenuDialog name={dialogs.showing} view={table.view} onClose={dialogs.close} />
      )}
      {attempt.unranked && table.sequence === 0 && (
        <UnrankedNotice why={attempt.unranked} onShare={onShare} />
      )}
      {state.status === "open" && !state.online && !table.view.ending && (
        <Reconnecting theme={roomTheme} />
      )}
      {children?.(table, attempt)}
    </OpenDialog>
  );
}
