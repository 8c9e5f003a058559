import { type ReactNode, useEffect, useRef } from "react";
import type { Seat } from "#engine/game.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./HandOff.module.css";
import { useTable } from "./table-context.ts";

interface Props {
  /** The seats of the people who share this device. */
  readonly held: readonly Seat[];
  readonly onConfirm: (seat: Seat) => void;
}

/** Stands where the hand goes until its owner has the device. The table stays in everyone's view. */
export function HandOff({ held, onConfirm }: Props): ReactNode {
  const t = useText();
  const { view, players } = useTable();
  const title = useRef<HTMLHeadingElement>(null);
  const player = players[view.turn.seat];
  const isHere = held.includes(view.turn.seat);

  // On the title and not the button, so that a key still held from the discard shows no hand.
  useEffect(() => {
    if (isHere) title.current?.focus();
  }, [isHere]);

  if (!player) return null;
  const { seat, name, character } = player;
  return (
    <section className={styles.handOff}>
      <Avatar key={seat} character={character} className={styles.portrait} />
      <h2 ref={title} tabIndex={-1} data-refuge>
        {t(isHere ? "handOff.title" : "prompt.theirTurn", { name })}
      </h2>
      {isHere && (
        <DonutButton onClick={() => onConfirm(seat)}>{t("handOff.confirm", { name })}</DonutButton>
      )}
      <p>{t(isHere ? "handOff.body" : "handOff.waiting", { name })}</p>
    </section>
  );
}
