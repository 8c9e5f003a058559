// Contests know an entrant by a token. This decides which token a request acts under, given those
// that it sent and those of the player in its cookie.

import { accept, type Result, refuse } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import { addDeviceKey } from "#engine/room/seating/tickets.ts";
import type { Device, Visitor } from "#server/players/players.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import { deriveFromSecret, hashToken } from "#server/secrets.ts";
import type { League } from "../../contests/contest.ts";
import { openContest } from "../attempts.ts";
import { findEntries, leadingEntry } from "../entries.ts";
import type { ContestService } from "../service.ts";
import { dailiesOfWeek } from "../standings/updates.ts";
import type { ContestStore } from "../tables.ts";

export interface SentTokens {
  readonly player?: string;
  readonly others?: readonly string[];
}

export interface Entrant {
  /** Absent for a program, for another site's page, and for a browser with no player yet. */
  readonly device?: Device;
  /** Every token that the request may act under. New entries are made under the first. */
  readonly tokens: readonly string[];
  /** Those that the player has already. */
  readonly owned: readonly string[];
  /** Those of `tokens` that an unlinked device may still hold. */
  readonly withdrawn: readonly string[];
}

/** Refuses with `token-withdrawn` if the `player` token is no longer the sender's to use. */
export async function identifyEntrant(
  { tokens }: ContestService,
  { player, others = [] }: SentTokens,
  visitor: Visitor,
): Promise<Result<Entrant>> {
  const found = await visitor.device();
  const device = found.ok ? found.value : undefined;
  const owned = device ? await tokens.of(device.player) : [];
  const all = [...new Set([...owned, ...(player === undefined ? [] : [player]), ...others])];
  if (all.length === 0) return accept({ device, tokens: [], owned, withdrawn: [] });

  const owners = await tokens.findWithdrawn(all);
  const usable = all.filter((token) => owners.get(token)?.includes(device?.player ?? "") ?? true);
  if (player !== undefined && !usable.includes(player)) return refuse("token-withdrawn");
  const withdrawn = usable.filter((token) => owners.has(token));
  return accept({ device, tokens: usable, owned, withdrawn });
}

/** The token that has an entry in a league already, if one has. */
export async function tokenIn(
  service: ContestService,
  league: League | undefined,
  { tokens }: Entrant,
): Promise<string | undefined> {
  if (!league || tokens.length < 2) return tokens[0];
  const hashes = tokens.map(hashToken);
  const { store } = service;
  const opened = league.kind === "week" ? undefined : await openContest(service, league);
  const entries = opened?.ok ? await findEntries(store, [opened.value.contest], hashes) : [];
  let entry = leadingEntry(entries, opened?.ok ? opened.value.kind : undefined);
  // A week's dailies go under one token, or the player would have two rows in that week.
  if (!entry && league.kind !== "challenge") {
    entry = leadingEntry(await findEntries(store, dailiesOfWeek(league.date), hashes));
  }
  return tokens[entry ? hashes.indexOf(entry.player) : 0];
}

/** Makes the player's any token that has entries. An emptied browser's new token has none. */
export async function adoptTokens(
  { store, tokens }: ContestService,
  { player }: Device,
  entrant: Entrant,
): Promise<void> {
  for (const token of entrant.tokens.filter((each) => !entrant.owned.includes(each))) {
    if (await hasEntries(store, hashToken(token))) await tokens.add(player, token);
  }
}

async function hasEntries(store: ContestStore, hash: string): Promise<boolean> {
  const entries = store.selectFrom("battlewords_entries").select("contest");
  return (await entries.where("player", "=", hash).limit(1).executeTakeFirst()) !== undefined;
}

/**
 * An attempt's usual ticket follows from its token, so an unlinked device could work it out. This
 * one follows from the cookie, and the usual one then stops working.
 */
export async function ticketForDevice(
  rooms: Rooms,
  { room, seat }: Ticket,
  device: Device,
): Promise<Result<Ticket>> {
  const token = deriveFromSecret(device.token, "attempt", room);
  const key = { device: device.id, key: hashToken(token) };
  const opened = await rooms.amend(room, (record) => accept(addDeviceKey(record, seat, key)));
  return opened.ok ? accept({ room, seat, token }) : opened;
}
