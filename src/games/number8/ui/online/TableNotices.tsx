import type { ReactNode } from "react";
import type { RoomControls } from "#engine/room/client.ts";
import { yetToAgree } from "#engine/room/play.ts";
import {
  hasStandIn,
  type PublicPlace,
  type Snapshot,
  type TableSnapshot,
} from "#engine/room/snapshot.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { sittersAt } from "../sitters.ts";
import { Notice } from "./Notice.tsx";
import { StandInOffer } from "./StandInOffer.tsx";

interface Props {
  readonly room: Snapshot;
  readonly table: TableSnapshot<View>;
  readonly controls: RoomControls<Move>;
}

/** Who is being waited for, and what can be done about it. */
export function TableNotices({ room, table, controls }: Props): ReactNode {
  const t = useText();
  const { places, rematch, seat: own = 0 } = room;
  const sitters = sittersAt(places, table.view);
  const namesOf = (seats: readonly number[]): string =>
    t.list(sitters.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name));
  const holdouts = yetToAgree(room);
  const awaited = [...table.waitingFor, ...holdouts];

  const ownPlace = places[own];
  if (hasStandIn(ownPlace) && !table.outcome) {
    return (
      <Notice onPress={controls.back}>
        {t("online.resting.note")} <u>{t("online.resting.back")}</u>
      </Notice>
    );
  }
  const friends = places.filter(
    (place, seat) => seat !== own && (place.kind !== "bot" || place.tookOver),
  );
  const gone = (place: PublicPlace): boolean => place.kind !== "person" || place.standIn === true;
  if (table.outcome && friends.length > 0 && friends.every(gone)) {
    return <Notice>{t("online.rematch.deserted")}</Notice>;
  }
  return (
    <>
      {rematch?.kind === "asked" && (
        <Notice>
          {holdouts.includes(own)
            ? t("online.rematch.asked", { names: namesOf(rematch.by), count: rematch.by.length })
            : t("online.rematch.waiting", { names: namesOf(holdouts) })}
        </Notice>
      )}
      {!awaited.includes(own) &&
        awaited.map((seat) => {
          const place = places[seat];
          return (
            place?.kind === "person" &&
            !place.standIn && (
              <StandInOffer
                // Each move starts the wait afresh.
                key={`${seat} ${table.sequence} ${holdouts}`}
                person={place}
                waitedFor={room.waitedFor}
                onAccept={() => controls.standIn(seat)}
              />
            )
          );
        })}
    </>
  );
}
