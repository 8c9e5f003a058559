// The rows of the `devices` table. An exported file's key is a row too, so that it is listed,
// unlinked, merged and expired just as a browser is.

import { type DeviceSummary, type LinkTarget, MOST_FILES } from "#engine/api/device.ts";
import type { Millis } from "#engine/game.ts";
import type { Database, DeviceRow } from "../database/storage.ts";

export function readDevice(database: Database, id: string): Promise<DeviceRow | undefined> {
  return database.selectFrom("devices").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Oldest first. */
export function devicesOf(database: Database, player: string): Promise<DeviceRow[]> {
  const devices = database.selectFrom("devices").selectAll().where("player", "=", player);
  return devices.orderBy("linked_at").orderBy("id").execute();
}

export function isLinked(row: DeviceRow | undefined): row is DeviceRow & { state: "linked" } {
  return row?.state === "linked";
}

export async function countBrowsers(database: Database, ...players: string[]): Promise<number> {
  const devices = database.selectFrom("devices").select("id").where("player", "in", players);
  return (await devices.where((row) => row.and({ kind: "browser", state: "linked" })).execute())
    .length;
}

export function summariseDevice(row: DeviceRow, asker: string): DeviceSummary {
  return {
    id: row.id,
    kind: row.kind,
    label: JSON.parse(row.label),
    linkedAt: row.linked_at,
    isThisOne: row.id === asker,
    isUnlinking: row.state !== "linked",
  };
}

export async function describeTarget(database: Database, player: string): Promise<LinkTarget> {
  const players = database.selectFrom("players").select("name").where("id", "=", player);
  const name = (await players.executeTakeFirst())?.name ?? "";
  return { name, devices: (await devicesOf(database, player)).filter(isLinked).length };
}

/**
 * Reads some devices, and keeps their players from being merged or deleted by anyone else until
 * the transaction ends.
 */
export async function lockDevices(
  transaction: Database,
  ids: readonly string[],
): Promise<(DeviceRow | undefined)[]> {
  const locked = new Set<string>();
  for (;;) {
    const rows = await transaction
      .selectFrom("devices")
      .selectAll()
      .where("id", "in", ids)
      .execute();
    // A merge that was waited for may have moved a device to a player who is not locked yet.
    const unlocked = rows.map(({ player }) => player).filter((player) => !locked.has(player));
    if (unlocked.length === 0) return ids.map((id) => rows.find((row) => row.id === id));
    // The order prevents deadlocks.
    for (const player of unlocked.sort()) {
      await lockPlayer(transaction, player);
      locked.add(player);
    }
  }
}

/** Locks a player until the transaction ends. Returns false if there is no such player. */
export async function lockPlayer(transaction: Database, id: string): Promise<boolean> {
  // A write that changes nothing locks a row in both databases.
  const players = transaction.updateTable("players").set((row) => ({ name: row.ref("name") }));
  return (await players.where("id", "=", id).returning("id").executeTakeFirst()) !== undefined;
}

export async function nameIfUnnamed(database: Database, id: string, name: string): Promise<void> {
  const players = database.updateTable("players").set({ name });
  await players.where((row) => row.and({ id, name: "" })).execute();
}

/** Deletes a device's player, and gives another their devices, and their name if that one has none. */
export async function moveDevices(
  transaction: Database,
  from: DeviceRow,
  into: string,
  now: Millis,
): Promise<void> {
  const devices = transaction.updateTable("devices");
  await devices.set({ player: into }).where("player", "=", from.player).execute();
  await devices.set({ linked_at: now }).where("id", "=", from.id).execute();
  await revokeOldestFiles(transaction, into);
  const ended = transaction.deleteFrom("players").where("id", "=", from.player).returning("name");
  await nameIfUnnamed(transaction, into, (await ended.executeTakeFirstOrThrow()).name);
}

/** Stops a device's cookie from working. Unlinking a player's last device erases the player. */
export async function markForRemoval(
  transaction: Database,
  id: string,
  state: "unlinking" | "erasing",
): Promise<void> {
  const [row] = await lockDevices(transaction, [id]);
  if (!isLinked(row)) return;
  const isLast = (await devicesOf(transaction, row.player)).filter(isLinked).length === 1;
  const devices = transaction.updateTable("devices");
  if (state === "erasing" || isLast) {
    await devices.set({ state: "erasing" }).where("player", "=", row.player).execute();
  } else await devices.set({ state }).where("id", "=", id).execute();
}

/** A file has no tickets or subscriptions, so deleting its row is all that revoking it takes. */
export async function revokeOldestFiles(
  transaction: Database,
  player: string,
  newest?: string,
): Promise<void> {
  const files = (await devicesOf(transaction, player)).filter(({ kind }) => kind === "file");
  // A clock that was set back must not make the file being exported the oldest.
  const older = files.map(({ id }) => id).filter((id) => id !== newest);
  const oldest = older.slice(0, Math.max(0, files.length - MOST_FILES));
  if (oldest.length > 0)
    await transaction.deleteFrom("devices").where("id", "in", oldest).execute();
}
