// Which tokens open a seat. At first it is the one that took the seat. Once the seat belongs to a
// player, each of their devices has its own, so that one device can be shut out.

import type { Seat } from "../../game.ts";
import { type DeviceKey, type RoomRecord, updatePerson } from "../record.ts";

/** The seat that a token opens, given the token's hash. */
export function seatOpenedBy(room: RoomRecord, hash: string): Seat | undefined {
  const seat = room.places.findIndex(
    (place) =>
      place.kind === "person" &&
      (place.deviceKeys?.some(({ key }) => key === hash) ?? place.key === hash),
  );
  return seat === -1 ? undefined : seat;
}

/** The seat of the person with this `key`, whichever tokens open it now. */
export function seatWithKey(room: RoomRecord, key: string): Seat | undefined {
  const seat = room.places.findIndex((place) => place.kind === "person" && place.key === key);
  return seat === -1 ? undefined : seat;
}

/** Lets a device's token open a seat. Gives the same record if some device has that token already. */
export function addDeviceKey(room: RoomRecord, seat: Seat, added: DeviceKey): RoomRecord {
  const place = room.places[seat];
  const known = (place?.kind === "person" && place.deviceKeys) || [];
  if (known.some(({ key }) => key === added.key)) return room;
  return updatePerson(room, seat, { deviceKeys: [...known, added] });
}

/** Stops a device's tokens from opening any seat. Gives the same record if it had none. */
export function removeDeviceKeys(room: RoomRecord, device: string): RoomRecord {
  return room.places.reduce((changed, place, seat) => {
    const known = (place.kind === "person" && place.deviceKeys) || [];
    const deviceKeys = known.filter((each) => each.device !== device);
    return deviceKeys.length < known.length ? updatePerson(changed, seat, { deviceKeys }) : changed;
  }, room);
}
