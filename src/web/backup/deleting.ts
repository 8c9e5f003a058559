import { STORES, transactUnguarded } from "../saved/database.ts";
import { markDeletion } from "../saved/deletion.ts";
import { forgetName } from "../saved/player-name.ts";
import { keyOfSetting } from "../saved/setting.ts";
import { storedNames } from "./holdings.ts";

/** Afterwards no open page can save until it is reloaded. It rejects if storage fails. */
export async function deleteEverything(): Promise<void> {
  await transactUnguarded(async (transaction) => {
    await Promise.all(STORES.map((store) => transaction.objectStore(store).clear()));
    // Done while the database is still locked, so that no tab can slip a save in between.
    for (const name of storedNames()) localStorage.removeItem(keyOfSetting(name));
    forgetName();
    markDeletion();
  });
}
