/** How the host finds a row without knowing its leaderboard. */
import { tidyName } from "#engine/name.ts";
import type { Books } from "../tables.ts";
import type { Standing } from "./pages.ts";
import type { StandingsTables } from "./tables.ts";

const BATCH = 5000;

export function findRow(books: Books, id: string): Promise<Standing | undefined> {
  return books
    .withTables<StandingsTables>()
    .selectFrom("battlewords_standings")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
}

/**
 * Every row whose name holds some text, whatever its case and accents. SQLite can fold neither
 * beyond ASCII, so this reads all the names, a batch at a time.
 */
export async function* rowsNamed(books: Books, text: string): AsyncGenerator<Standing> {
  const sought = fold(text);
  let after: string | undefined = "";
  while (after !== undefined) {
    const rows: Standing[] = await books
      .withTables<StandingsTables>()
      .selectFrom("battlewords_standings")
      .selectAll()
      .where("id", ">", after)
      .where("name", "!=", "")
      .orderBy("id")
      .limit(BATCH)
      .execute();
    yield* rows.filter(({ name }) => fold(name).includes(sought));
    after = rows.at(-1)?.id;
  }
}

function fold(name: string): string {
  return tidyName(name).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
