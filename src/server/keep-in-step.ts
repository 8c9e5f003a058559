import { sql } from "kysely";
import { type StopChore, startChore } from "./chore.ts";
import { ROOMS_CHANNEL } from "./database/postgres.ts";
import type { Storage } from "./database/storage.ts";
import type { Rooms } from "./rooms.ts";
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

  function hear(message: string): void {
    isHearing = true;
    for (const stored of message.split(",")) {
      const [id, revision] = stored.split(" ");
      if (id) rooms.hear(id, Number(revision));
    }
  }

  await roster.beat();
  await listen?.(ROOMS_CHANNEL, hear, () => {
    mayBeBehind = true;
    rooms.catchUp().catch(report);
  });

  const stop = startChore(
    HEARTBEAT,
    async () => {
      mayBeBehind ||= !isHearing;
      isHearing = false;
      await sql`SELECT pg_notify(${ROOMS_CHANNEL}, '')`.execute(database);
      await roster.beat();
      if (mayBeBehind) await rooms.catchUp();
      mayBeBehind = false;
    },
    report,
  );
  return () => stop().then(() => roster.leave().catch(report));
}
