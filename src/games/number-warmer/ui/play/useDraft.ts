import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/game.ts";
import { drafts } from "./settings.ts";

export type Draft = readonly [string, Dispatch<SetStateAction<string>>];

/** What is typed for this seat's next guess. It survives a reload, unless that guess was made. */
export function useDraft(table: TableSnapshot<View> | undefined, seat: Seat): Draft {
  const made = table?.view.guesses.filter((guess) => guess.seat === seat).length;
  const turn = table && `${table.id}:${made}`;
  const [text, setText] = useState(
    () => drafts.get()?.find((draft) => draft.seat === seat && draft.turn === turn)?.text ?? "",
  );

  useEffect(() => {
    if (turn === undefined) return;
    const others = drafts.get()?.filter((draft) => draft.seat !== seat) ?? [];
    const all = text ? [...others, { seat, turn, text }] : others;
    drafts.set(all.length > 0 ? all : undefined);
  }, [seat, turn, text]);

  return [text, setText];
}
