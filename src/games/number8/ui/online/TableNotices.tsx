import { type ReactNode, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { graceLeft } from "#engine/room/bots/stand-ins.ts";
import type { RoomControls } from "#engine/room/client.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import { yetToAgree } from "#engine/room/play.ts";
import {
  hasStandIn,
  type PublicPerson,
  type PublicPlace,
  type Snapshot,
  type TableSnapshot,
} from "#engine/room/snapshot.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { RoomNotice } from "#web/room/screens/RoomNotice.tsx";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { seatedPlayers } from "../players.ts";
import theme from "./theme.module.css";

interface Props {
  readonly room: Snapshot;
  readonly table: TableSnapshot<View>;
  readonly controls: RoomControls<Move>;
}

/** Who is being waited for, and what can be done about it. */
export function TableNotices({ room, table, controls }: Props): ReactNode {
  const t = useText();
  const { places, rematch, seat: own = 0 } = room;
  const players = seatedPlayers(places, table.view);
  const namesOf = (seats: readonly number[]): string =>
    t.list(players.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name));
  const undecided = yetToAgree(room);
  const awaited = [...table.waitingFor, ...undecided];

  const ownPlace = places[own];
  if (hasStandIn(ownPlace) && !table.outcome) {
    return (
      <RoomNotice className={theme.room} onPress={controls.back}>
        {t("online.resting.note")} <u>{t("online.resting.back")}</u>
      </RoomNotice>
    );
  }
  const otherPeople = places.filter(
    (place, seat) => seat !== own && (place.kind !== "bot" || place.tookOver),
  );
  const gone = (place: PublicPlace): boolean => place.kind !== "person" || place.standIn === true;
  if (table.outcome && otherPeople.length > 0 && otherPeople.every(gone)) {
    return <RoomNotice className={theme.room}>{t("online.rematch.deserted")}</RoomNotice>;
  }
  return (
    <>
      {rematch?.kind === "asked" && (
        <RoomNotice className={theme.room}>
          {undecided.includes(own)
            ? t("online.rematch.asked", { names: namesOf(rematch.by), count: rematch.by.length })
            : t("online.rematch.waiting", { names: namesOf(undecided) })}
        </RoomNotice>
      )}
      {!isRelaxed(room) &&
        !awaited.includes(own) &&
        awaited.map((seat) => {
          const place = places[seat];
          return (
            place?.kind === "person" &&
            !place.standIn && (
              <StandInOffer
                // Each move starts the wait afresh.
                key={`${seat} ${table.sequence} ${undecided}`}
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

interface OfferProps {
  /** Someone whom the table is waiting for. */
  readonly person: PublicPerson;
  readonly waitedFor?: Millis;
  readonly onAccept: () => void;
}

/** Appears once their grace period is over. If it is declined, it stays as a notice at the top. */
function StandInOffer({ person, waitedFor = 0, onAccept }: OfferProps): ReactNode {
  const t = useText();
  const [declined, setDeclined] = useState(false);
  const { name } = person;
  if (!useDelayPassed(graceLeft(person, waitedFor))) return null;
  return declined ? (
    <RoomNotice className={theme.room} onPress={onAccept}>
      <u>{t("online.absent.offerFor", { name })}</u>
    </RoomNotice>
  ) : (
    <Confirm
      title={t("online.absent.title", { name })}
      body={t("online.absent.body", { name })}
      confirm={t("online.absent.offer")}
      cancel={t("online.absent.wait")}
      onConfirm={onAccept}
      onCancel={() => setDeclined(true)}
    />
  );
}
