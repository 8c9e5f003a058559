import { sql } from "kysely";
import { type StopChore, startChore } from "../chore.ts";
import { ROOMS_CHANNEL } from "../database/postgres.ts";
import type { Storage } from "../database/storage.ts";
import type { Rooms } from "../rooms.ts";
import { HEARTBEAT, type Roster } from "./roster.ts";

/**
 * Keeps this server's rooms up with what other servers store. Notifications make that quick, and
 * are not relied on: each heartbeat sends one, and while they go missing it asks the database.
 */
export async function keepInStep(
  { database, listen }: Storage,
  rooms: Rooms,
  roster: Roster,
  report: (error: unknown) => void,
): Promise<StopChore> {
  let isHearing = true;
  let mayBeBehind = false;

  /** If it fails, the next heartbeat tries again. */
  async function catchUp(): Promise<void> {
    mayBeBehind = false;
    await rooms.catchUp().catch((error: unknown) => {
      mayBeBehind = true;
      report(error);
    });
  }

  function hear(message: string): void {
    isHearing = true;
    for (const stored of message.split(",")) {
      const [id, revision] = stored.split(" ");
      if (id) rooms.hear(id, Number(revision));
    }
  }

  await roster.beat();
  await listen?.(ROOMS_CHANNEL, hear, catchUp);

  const stop = startChore(
    HEARTBEAT,
    async () => {
      mayBeBehind ||= !isHearing;
      isHearing = false;
      await sql`SELECT pg_notify(${ROOMS_CHANNEL}, '')`.execute(database);
      await roster.beat();
      if (mayBeBehind) await catchUp();
    },
    report,
  );
  return () => stop().then(() => roster.leave().catch(report));
}
