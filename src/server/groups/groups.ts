// A group's life: making it, what its owner may change, and its end.

import type { Code } from "#engine/api/code.ts";
import type { Profile } from "#engine/api/group.ts";
import { DAY } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Database, GroupRow } from "../database/storage.ts";
import { transact } from "../database/transact.ts";
import { makeToken } from "../secrets.ts";
import { addMember, checkRoomForGroup, REQUEST_LIFE } from "./joining.ts";
import { type Asker, changeGroup, type GroupService } from "./service.ts";

/** The running time for which a group is kept after its last use. */
export const GROUP_LIFE: Millis = 365 * DAY;

const TABLES_OF_A_GROUP = [
  "group_members",
  "group_requests",
  "group_tables",
  "group_line_ups",
  "group_wins",
] as const;

interface NewGroup {
  readonly title: string;
  readonly timeZone: string;
  readonly player: string;
  readonly profile: Profile;
}

export function makeGroup(
  { database, codes, runningTime }: GroupService,
  { title, timeZone, player, profile }: NewGroup,
): Promise<Result<{ group: string }>> {
  return transact(database, async (transaction) => {
    const id = freshId();
    const allowed = await checkRoomForGroup(transaction, { group: id, player }, runningTime());
    if (!allowed.ok) return allowed;
    const group: GroupRow = {
      id,
      kind: "family",
      name: title,
      owner: freshId(),
      code: await codes.issue(codeOf(id), transaction),
      invite: makeToken(),
      time_zone: timeZone,
      used_at: runningTime(),
    };
    await transaction.insertInto("groups").values(group).execute();
    await addMember(transaction, group, [], { ...profile, id: group.owner, player });
    return accept({ group: id });
  });
}

function codeOf(group: string): Code {
  return { kind: "group", target: group, path: "/family/join" };
}

export async function updateGroup(
  transaction: Database,
  id: string,
  changes: Partial<GroupRow>,
): Promise<Result<object>> {
  await transaction.updateTable("groups").set(changes).where("id", "=", id).execute();
  return accept({});
}

export function renameGroup(
  service: GroupService,
  asker: Asker,
  name: string,
): Promise<Result<object>> {
  return changeGroup(service, asker, "owner", (transaction, { group }) =>
    updateGroup(transaction, group.id, { name }),
  );
}

export function handOver(
  service: GroupService,
  asker: Asker,
  member: string,
): Promise<Result<object>> {
  return changeGroup(service, asker, "owner", async (transaction, { group, members }) =>
    members.some(({ id }) => id === member)
      ? updateGroup(transaction, group.id, { owner: member })
      : refuse("no-such-member"),
  );
}

/** Replaces the code and the link, and turns away whoever is asking with the old code. */
export function changeCode(service: GroupService, asker: Asker): Promise<Result<object>> {
  return changeGroup(service, asker, "owner", async (transaction, { group: { id } }) => {
    await service.codes.end(codeOf(id), "withdrawn", transaction);
    const requests = transaction.updateTable("group_requests").set({ status: "turned-away" });
    await requests.where("group_id", "=", id).execute();
    const code = await service.codes.issue(codeOf(id), transaction);
    return updateGroup(transaction, id, { code, invite: makeToken() });
  });
}

export function deleteGroup(service: GroupService, asker: Asker): Promise<Result<object>> {
  return changeGroup(service, asker, "owner", async (transaction, { group }) => {
    await deleteRows(service, transaction, group.id, "withdrawn");
    return accept({});
  });
}

/** Games in play belong to their players too, so they go on as ordinary tables. */
export async function deleteRows(
  { codes }: GroupService,
  transaction: Database,
  id: string,
  codeEnding: "withdrawn" | "expired",
): Promise<void> {
  await transaction.deleteFrom("groups").where("id", "=", id).execute();
  for (const table of TABLES_OF_A_GROUP) {
    await transaction.deleteFrom(table).where("group_id", "=", id).execute();
  }
  await codes.end(codeOf(id), codeEnding, transaction);
}

/** Deletes expired requests to join, and groups that nobody has used. Returns how many groups. */
export async function expireGroups(service: GroupService, stop: AbortSignal): Promise<number> {
  const { database, runningTime } = service;
  const requests = database.deleteFrom("group_requests");
  await requests.where("asked_at", "<", runningTime() - REQUEST_LIFE).execute();

  const cutoff = runningTime() - GROUP_LIFE;
  const unused = database.selectFrom("groups").select("id").where("used_at", "<", cutoff);
  let expired = 0;
  for (const { id } of await unused.execute()) {
    if (stop.aborted) break;
    await database.transaction().execute(async (transaction) => {
      // The age is checked again, in case somebody has used the group since it was listed.
      const old = transaction.deleteFrom("groups").where("id", "=", id);
      if (!(await old.where("used_at", "<", cutoff).returning("id").executeTakeFirst())) return;
      await deleteRows(service, transaction, id, "expired");
      expired++;
    });
  }
  return expired;
}
