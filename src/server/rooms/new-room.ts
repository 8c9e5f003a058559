// Storing a new room, in one transaction with the rows that belong to it.

import type { Kit } from "#engine/kit.ts";
import { accept, type Result } from "#engine/result.ts";
import type { RoomEnvironment } from "#engine/room/environment.ts";
import type { RoomPlan, RoomRecord, RoomStore } from "#engine/room/record.ts";
import { type NewRoomOptions, Room } from "#engine/room/room.ts";
import type { Codes } from "../codes.ts";
import type { DatabaseStore, PrepareRoom } from "./database-store.ts";

export interface ServerEnvironment extends RoomEnvironment {
  readonly store: DatabaseStore;
  /** Without it, no room gets a table code. */
  readonly codes?: Pick<Codes, "issue">;
}

/** Like `Room.create`, but it passes on a refusal from `prepare`, and issues any table code. */
export async function storeNewRoom(
  kit: Kit,
  environment: ServerEnvironment,
  plan: RoomPlan,
  { prepare, ...options }: NewRoomOptions & { readonly prepare?: PrepareRoom },
): Promise<Result<RoomRecord>> {
  const codes = kit.policy.tableCode && plan.invite ? environment.codes : undefined;
  let prepared: Result<RoomRecord> | undefined;
  const prepareAll: PrepareRoom = async (room, transaction) => {
    prepared = (await prepare?.(room, transaction)) ?? accept(room);
    if (!prepared.ok || !codes) return prepared;
    const code = { kind: "table", target: room.id, path: `/${room.game}/join` } as const;
    return accept({ ...prepared.value, tableCode: await codes.issue(code, transaction) });
  };
  const store: RoomStore = {
    load: (id) => environment.store.load(id),
    // A room with no rows of its own needs no transaction, and can be written in a batch.
    commit: (change) => environment.store.commit(change, prepare || codes ? prepareAll : undefined),
  };
  const created = await Room.create(kit, { ...environment, store }, plan, options);
  return prepared?.ok === false ? prepared : created;
}
