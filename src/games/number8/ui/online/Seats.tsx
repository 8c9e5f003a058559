import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { hostsOf } from "#engine/room/seats.ts";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import { usePresence } from "#web/room/presence.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { characterAt } from "../sitters.ts";
import styles from "./Seats.module.css";

export type Taken = Exclude<PublicPlace, { kind: "open" }>;

interface Props {
  readonly title: string;
  readonly places: readonly PublicPlace[];
  readonly own?: Seat;
  /** What the host can do about a seat, drawn in place of its tags. */
  readonly tools?: (place: Taken, seat: Seat) => ReactNode;
}

/** Who has sat down so far. */
export function Seats({ title, places, own, tools }: Props): ReactNode {
  const t = useText();
  const [host] = hostsOf(places);
  const count = places.filter(({ kind }) => kind !== "open").length;
  return (
    <section className={styles.seats}>
      <h2>
        {title} <small>{t("online.lobby.count", { count, most: places.length })}</small>
      </h2>
      <ol aria-label={title} aria-live="polite" tabIndex={-1} data-refuge>
        {places.map(
          (place, seat) =>
            place.kind !== "open" && (
              <li key={place.name}>
                <Avatar character={characterAt(places, seat)} />
                <b>
                  <bdi translate="no">{place.name}</bdi>
                </b>
                {seat === own && <small data-tag="you">{t("online.lobby.you")}</small>}
                {seat === host && <small>{t("online.lobby.host")}</small>}
                {place.kind === "bot" && !tools && <small>{t("online.lobby.bot")}</small>}
                <AwayTag place={place} />
                {seat !== own && tools?.(place, seat)}
              </li>
            ),
        )}
      </ol>
    </section>
  );
}

function AwayTag({ place }: { readonly place: PublicPlace }): ReactNode {
  const t = useText();
  return usePresence(place) !== "here" && <small data-tag="away">{t("online.lobby.away")}</small>;
}
