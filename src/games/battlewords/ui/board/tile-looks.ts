import { type Cell, isSameCell } from "../../rules/board.ts";
import type { Move } from "../../rules/moves.ts";
import type { Contact, Ring } from "../../rules/radar.ts";
import type { View } from "../../rules/view.ts";
import type { Text } from "../../text/text.ts";
import { describeMark } from "./radar-text.ts";
import { isMarkedBy } from "./rings.ts";
import type { TileLook } from "./Tile.tsx";

/** What is drawn on a board besides its view. */
interface Overlays {
  readonly chosen?: Ring;
  readonly suggested: readonly Cell[];
  readonly queued: readonly Move[];
  readonly isWaiting: boolean;
}

/** How each tile of a board looks, a row at a time. */
export function looksOf(view: View, overlays: Overlays, t: Text): TileLook[][] {
  const { chosen, suggested, queued, isWaiting } = overlays;
  const marks = contactsOn(view).map((contact) => ({ contact, text: describeMark(contact, t) }));
  return view.board.map((faces, row) =>
    faces.map((face, col): TileLook => {
      const cell = { row, col };
      const here = marks.filter(({ contact }) => isMarkedBy(contact, cell));
      const isChosen = chosen !== undefined && isMarkedBy(chosen, cell);
      const place = queued.findIndex((move) => isTapOn(cell, move, view)) + 1;
      const turn = isWaiting && place > 0 ? place : undefined;
      const said = here.map(({ text }) => text);
      if (isChosen) said.push(t("ring.chosen"));
      if (turn) said.push(t("queue.cell", { turn }));
      const { ringed, length } = ringOf(here[0]?.contact);
      return {
        kind: face.kind,
        letter: "letter" in face ? face.letter : undefined,
        marks: said.join(", "),
        ringed,
        length,
        chosen: isChosen,
        suggested: suggested.some((each) => isSameCell(each, cell)),
        pressed: place > 0 && face.kind === "hidden",
        turn,
      };
    }),
  );
}

/** The ending shows every word, so the board then drops the radar's marks. */
export function contactsOn({ ending, radar }: View): readonly Contact[] {
  return ending ? [] : radar;
}

/** A ring shows a length only if a single word ends there, as it has no room for two. */
export function ringOf(contact?: Contact): Pick<TileLook, "ringed" | "length"> {
  if (contact?.kind !== "cell") return { ringed: false };
  return { ringed: true, length: contact.count === 1 ? contact.shapes?.[0]?.length : undefined };
}

function isTapOn(cell: Cell, move: Move, { rings }: View): boolean {
  if (move.type === "reveal") return isSameCell(move.cell, cell);
  const ring = move.type === "choose" ? rings?.find(({ id }) => id === move.ring) : undefined;
  return ring?.kind === "cell" && isSameCell(ring, cell);
}
