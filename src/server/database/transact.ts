import type { Result } from "#engine/result.ts";
import type { Database } from "./storage.ts";

/** Runs a transaction that a refusal rolls back. */
export async function transact<Value>(
  database: Database,
  work: (transaction: Database) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  let result: Result<Value> | undefined;
  const refused = new Error("The work was refused");
  try {
    return await database.transaction().execute(async (transaction) => {
      result = await work(transaction);
      if (!result.ok) throw refused;
      return result;
    });
  } catch (error) {
    if (result && error === refused) return result;
    throw error;
  }
}
