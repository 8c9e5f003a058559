import { join } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";

/**
 * Saves moves as durably as Rumpus does, and gathers them by the same rule: those of one turn of
 * the event loop share a commit, and after a commit of several there is a pause before the next.
 *
 * A move is one appended row with no index, which is the least that could bring a room back.
 */
export function openSavedMoves(folder, { longestPause, fullBatch }) {
  const file = new Database(join(folder, "moves.sqlite"));
  file.pragma("journal_mode = WAL");
  file.pragma("synchronous = FULL");
  file.exec("CREATE TABLE moves (room TEXT, sequence INTEGER, guess INTEGER, secret INTEGER)");
  const append = file.prepare("INSERT INTO moves VALUES (?, ?, ?, ?)");
  const commit = file.transaction((batch) => {
    for (const { row } of batch) append.run(row);
  });

  let waiting = [];
  let batches = Promise.resolve();

  async function flush() {
    await nextTurn();
    const batch = waiting;
    waiting = [];
    commit.immediate(batch);
    for (const { onSaved } of batch) onSaved();
    if (batch.length > 1) await sleep(longestPause * Math.min(1, fullBatch / batch.length));
  }

  return (row, onSaved) => {
    if (waiting.push({ row, onSaved }) === 1) batches = batches.then(flush);
  };
}
