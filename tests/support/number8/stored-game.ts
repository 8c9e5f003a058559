import { replay } from "#engine/journal.ts";
import { number8 } from "#games/number8/rules/game.ts";
import { roomAt } from "#games/number8/testing/room.ts";
import { makeSave } from "#web/saved/save.ts";

/** The room that a journal leads to. Its first seats are people. */
export function roomAfter(journal, people = 1) {
  const state = replay(number8, journal).value;
  const room = roomAt(state, people);
  const table = { ...room.table, sequence: journal.length - 1, outcome: number8.outcome(state) };
  return { ...room, table };
}

/** Saves a room and the lines of its journal, for the page's next visit to Number 8. */
export function storeGame(page, room, lines) {
  return page.evaluate(
    ([save, lines]) =>
      new Promise((stored) => {
        indexedDB.open("rumpus").onsuccess = ({ target }) => {
          const transaction = target.result.transaction(["rooms", "journal"], "readwrite");
          transaction.objectStore("rooms").put(save, "number8");
          for (const line of lines) {
            transaction.objectStore("journal").put(line, ["number8", line.sequence]);
          }
          transaction.oncomplete = stored;
        };
      }),
    [makeSave(room), lines],
  );
}
