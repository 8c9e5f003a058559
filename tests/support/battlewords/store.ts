import { contestStoreIn, MIGRATIONS } from "#games/battlewords/server/tables.ts";
import { testStorage } from "../storage.ts";

/** An empty database with BattleWords' tables, until the test ends. */
export async function testContestStore() {
  const { database } = await testStorage([{ id: "battlewords", migrations: MIGRATIONS }]);
  return contestStoreIn(database);
}
