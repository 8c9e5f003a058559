import { useEffect, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { NUMBER_LINE } from "../../rules/clues.ts";
import { wantsNumberLine } from "./settings.ts";

export interface NumberLineState {
  readonly on: boolean;
  /** Which way the host has just turned it. The guest has this until the next guess. */
  readonly news?: "on" | "off";
  turn(on: boolean): void;
}

/** The room's number-line switch. Until the host touches it, it is set as they last left one. */
export function useNumberLine(
  { switches, table }: Snapshot,
  seat: Seat,
  controls: Pick<RoomControls<never>, "setSwitch">,
): NumberLineState {
  const hosting = seat === 0;
  const on = switches?.includes(NUMBER_LINE) ?? false;
  const untouched = switches === undefined;
  useEffect(() => {
    if (hosting && untouched && wantsNumberLine.get()) void controls.setSwitch(NUMBER_LINE, true);
  }, [hosting, untouched, controls]);

  const position = `${table?.id} ${table?.sequence}`;
  const [turned, setTurned] = useState<{ on: boolean; at?: string }>({ on: false });
  if (turned.on !== on) setTurned({ on, at: position });
  const way = on ? "on" : "off";

  return {
    on,
    news: !hosting && turned.at === position ? way : undefined,
    turn(wanted: boolean): void {
      wantsNumberLine.set(wanted);
      void controls.setSwitch(NUMBER_LINE, wanted);
    },
  };
}
