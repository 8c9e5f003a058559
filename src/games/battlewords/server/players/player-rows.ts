import { type RoomRecord, updatePerson } from "#engine/room/record.ts";
import type { PlayerRows } from "#server/players/players.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import { type ContestStore, contestStoreIn } from "../tables.ts";

/** What linking, unlinking and deleting do to a player's tokens. Leaderboard rows are not touched. */
export function makeTokenRows(store: ContestStore, rooms: Rooms): PlayerRows {
  async function amendAttempts(
    player: string,
    change: (room: RoomRecord) => RoomRecord,
  ): Promise<void> {
    const attempts = await store
      .selectFrom("battlewords_tokens as token")
      .innerJoin("battlewords_entries as entry", "entry.player", "token.hash")
      .select("entry.room")
      .where("token.player", "=", player)
      // The room of a first attempt that has ended takes no more moves.
      .where((row) => row.or([row("entry.ending", "is", null), row("entry.attempts", ">", 1)]))
      .execute();
    for (const room of attempts.flatMap((attempt) => attempt.room ?? [])) {
      await rooms.amendOrThrow(room, change);
    }
  }

  return {
    async merge(from, into, transaction): Promise<void> {
      const tables = contestStoreIn(transaction);
      const moved = await tables
        .deleteFrom("battlewords_tokens")
        .where("player", "=", from)
        .returningAll()
        .execute();
      for (const row of moved) {
        const withdrawal = row.is_withdrawn ? { is_withdrawn: 1 } : { player: into };
        await tables
          .insertInto("battlewords_tokens")
          .values({ ...row, player: into })
          .onConflict((conflict) => conflict.columns(["player", "hash"]).doUpdateSet(withdrawal))
          .execute();
      }
    },

    /** The device was handed every one of the tokens, so from now on they all need the cookie. */
    async unlink({ id, player }): Promise<void> {
      const tokens = store.updateTable("battlewords_tokens").set({ is_withdrawn: 1 });
      await tokens.where("player", "=", player).execute();
      await amendAttempts(player, (room) => shutOut(room, id));
    },

    /** Without these rows a token needs no cookie, so its usual tickets must work again. */
    async erase(player): Promise<void> {
      await amendAttempts(player, reopen);
      await store.deleteFrom("battlewords_tokens").where("player", "=", player).execute();
    },
  };
}

/** Leaves an attempt open only to the other devices' own tickets. */
function shutOut(room: RoomRecord, device: string): RoomRecord {
  const [place] = room.places;
  if (place?.kind !== "person" || room.table?.outcome) return room;
  const deviceKeys = place.deviceKeys?.filter((key) => key.device !== device) ?? [];
  return deviceKeys.length === place.deviceKeys?.length
    ? room
    : updatePerson(room, 0, { deviceKeys });
}

function reopen(room: RoomRecord): RoomRecord {
  const [place] = room.places;
  const isShut = place?.kind === "person" && place.deviceKeys !== undefined;
  return isShut ? updatePerson(room, 0, { deviceKeys: undefined }) : room;
}
