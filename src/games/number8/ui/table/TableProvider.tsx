import { type ReactNode, useMemo } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import type { Move } from "../../rules/moves.ts";
import { useIntent } from "./gestures/useIntent.ts";
import { spotlightOn } from "./Spotlight.tsx";
import { TableContext, type TableState, TurnContext } from "./table-context.ts";
import { type Adviser, useHint } from "./useHint.ts";

interface Props extends Pick<TableState, "room" | "view" | "players" | "spotlight"> {
  readonly play: RoomControls<Move>["play"];
  readonly advise?: Adviser;
  readonly children: ReactNode;
}

/** Holds the half-made move and the hint, and gives the parts of a table their contexts. */
export function TableProvider(props: Props): ReactNode {
  const { room, view, players, spotlight, play, advise, children } = props;
  const hints = useHint(view, advise);
  const hinted = hints.hint?.kind === "given" ? hints.hint.advice.move : undefined;
  const { act, ...turn } = useIntent(view, play, hinted);
  const isDrafting = turn.intent.kind === "draft";
  const table = useMemo(() => {
    const lit = hinted && !isDrafting ? spotlightOn(hinted) : spotlight;
    return { room, view, players, spotlight: lit, isDrafting, act };
  }, [room, view, players, spotlight, hinted, isDrafting, act]);

  return (
    <TableContext value={table}>
      <TurnContext value={{ ...turn, ...hints }}>{children}</TurnContext>
    </TableContext>
  );
}
