import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { useText } from "../../../text/text.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { handAnchor } from "../../table/flights/flights.ts";
import look from "../look.module.css";
import styles from "./Fan.module.css";

/** A hand as a watcher sees it: the backs of its cards, and how many there are. */
export function Fan({ seat, size }: { readonly seat: Seat; readonly size: number }): ReactNode {
  const t = useText();
  return (
    <div
      role="img"
      aria-label={t("table.cards", { count: size })}
      className={styles.fan}
      style={{ "--cards": size }}
      data-anchor={handAnchor(seat)}
      data-low={size <= 2}
    >
      {[...Array(size).keys()].map((index) => (
        <span key={index} style={{ "--index": index }}>
          <CardFace />
        </span>
      ))}
      <b key={size} className={look.pops}>
        {size}
      </b>
    </div>
  );
}
