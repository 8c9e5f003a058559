import clsx from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { hostsOf } from "#engine/room/seating/seats.ts";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import { usePresence } from "../presence.ts";
import styles from "./SeatList.module.css";
import type { RoomTheme } from "./theme.ts";

export type TakenPlace = Exclude<PublicPlace, { kind: "open" }>;

interface Props {
  readonly theme: RoomTheme;
  /** By default, "Who's playing?". */
  readonly title?: string;
  readonly places: readonly PublicPlace[];
  readonly own?: Seat;
  readonly picture: (seat: Seat) => ReactNode;
  /** What the host can do about another seat. It takes the place of a bot's tag. */
  readonly tools?: (place: TakenPlace, seat: Seat) => ReactNode;
  readonly className?: string;
}

/** Who has sat down so far. */
export function SeatList(props: Props): ReactNode {
  const { theme, places, className } = props;
  const t = theme.useText();
  const { title = t.room("seats.title") } = props;
  const count = places.filter(({ kind }) => kind !== "open").length;
  return (
    <section className={clsx(styles.seats, theme.className, className)}>
      <h2>
        {title} <small>{t.room("seats.count", { count, most: places.length })}</small>
      </h2>
      <ol aria-label={title} aria-live="polite" tabIndex={-1} data-focus-fallback>
        {places.map(
          (place, seat) =>
            place.kind !== "open" && <Row key={place.name} {...props} place={place} seat={seat} />,
        )}
      </ol>
    </section>
  );
}

function Row(props: Props & { readonly place: TakenPlace; readonly seat: Seat }): ReactNode {
  const { theme, places, own, picture, tools, place, seat } = props;
  const t = theme.useText();
  const isAway = usePresence(place) !== "here";
  return (
    <li data-away={isAway}>
      {picture(seat)}
      <b>
        <bdi translate="no">{place.name}</bdi>
      </b>
      {seat === own && <small data-tag="you">{t.room("seats.you")}</small>}
      {seat === hostsOf(places)[0] && <small>{t.room("seats.host")}</small>}
      {place.kind === "bot" && !tools && <small>{t.room("seats.bot")}</small>}
      {isAway && <small data-tag="away">{t.room("seats.away")}</small>}
      {seat !== own && tools?.(place, seat)}
    </li>
  );
}
