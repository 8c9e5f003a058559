import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Move } from "../../../rules/moves.ts";
import type { View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { DonutButton } from "../../ThemedButton.tsx";
import { stepOf } from "../own-turn.ts";
import { useTable } from "../table-context.ts";
import styles from "./HandOff.module.css";

/**
 * The seat whose hand may be on the screen, and the way for its owner to ask for it.
 *
 * People who share a device see their hand only in their own turn, and only after asking. They must
 * ask again after the table or the page has been out of sight, since the device may have changed
 * hands. The hand is hidden at once, and the room is also told to stop sending it.
 */
export function useShownSeat(
  view: View,
  held: readonly Seat[],
  look: RoomControls<Move>["look"],
): [Seat | undefined, (seat: Seat) => void] {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    const forget = (): void => setAsked(false);
    document.addEventListener("visibilitychange", forget);
    return () => document.removeEventListener("visibilitychange", forget);
  }, []);

  const isShared = held.length > 1;
  const mustHide = isShared && view.seat !== undefined && (!asked || stepOf(view) === "wait");
  useEffect(() => {
    if (mustHide) void look(undefined);
  }, [mustHide, look]);

  function show(seat: Seat): void {
    setAsked(true);
    void look(seat);
  }

  return [mustHide ? undefined : view.seat, show];
}

/** A longer name would not fit the button on a phone. The title above it has the name anyway. */
const LONGEST_BUTTON_NAME = 9;

interface Props {
  readonly onConfirm: (seat: Seat) => void;
}

/** Stands where the hand goes until its owner has the device. The table stays in everyone's view. */
export function HandOff({ onConfirm }: Props): ReactNode {
  const t = useText();
  const { room, view, players } = useTable();
  const title = useRef<HTMLHeadingElement>(null);
  const player = players[view.turn.seat];
  const isHere = room.held.includes(view.turn.seat);

  // The title takes the focus, so that a key still held from the discard cannot press the button.
  useEffect(() => {
    if (isHere) title.current?.focus();
  }, [isHere]);

  if (!player) return null;
  const { seat, name, character } = player;
  const isLongName = name.length > LONGEST_BUTTON_NAME;
  return (
    <section className={styles.handOff} data-long-name={isLongName}>
      <Avatar key={seat} character={character} className={styles.portrait} />
      <h2 ref={title} tabIndex={-1} data-focus-fallback>
        {t(isHere ? "handOff.title" : "prompt.theirTurn", { name })}
      </h2>
      {isHere && (
        <DonutButton onClick={() => onConfirm(seat)}>
          {t(isLongName ? "handOff.confirmUnnamed" : "handOff.confirm", {
            name,
          })}
        </DonutButton>
      )}
      <p>{t(isHere ? "handOff.body" : "handOff.waiting", { name })}</p>
    </section>
  );
}
