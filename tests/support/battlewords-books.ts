import { onTestFinished } from "vitest";
import { booksIn, MIGRATIONS } from "#games/battlewords/server/tables.ts";
import { openStorage } from "#server/database/open.ts";
import { testFolder } from "./wire.ts";

/** An empty database with BattleWords' tables, until the test ends. */
export async function testBooks() {
  const { database } = await openStorage({ data: testFolder() }, [
    { id: "battlewords", migrations: MIGRATIONS },
  ]);
  onTestFinished(() => database.destroy());
  return booksIn(database);
}
