import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hashText, Random } from "#engine/random.ts";
import type { Contest } from "#games/battlewords/contests/contest.ts";
import { servedBattleWords } from "#games/battlewords/server/served.ts";
import { addStanding, type Finish } from "#games/battlewords/server/standings/updates.ts";
import { type ContestStore, contestStoreIn } from "#games/battlewords/server/tables.ts";
import { openStorage } from "#server/database/open.ts";

export const CONTEST: Contest = { kind: "challenge", id: "AbCd1234" };

const BATCH = 50_000;

/** Four players in ten have one score, and nine in ten have one of five. */
const SCORES = [38, 38, 38, 38, 37, 37, 36, 39, 40];

export interface FilledLeague extends AsyncDisposable {
  readonly store: ContestStore;
  readonly size: number;
  /** Another player's result, not yet entered. */
  nextFinish(): Finish;
}

/** A database on disk, as the server's is, with one league whose results all went through `enter`. */
export async function fillLeague(size: number): Promise<FilledLeague> {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-bench-"));
  const store = contestStoreIn((await openStorage({ data: folder }, [servedBattleWords])).database);
  const random = new Random({ seed: hashText("leaderboards") });
  let players = 0;

  function nextFinish(): Finish {
    const score = SCORES[random.below(10)] ?? 30 + random.below(25);
    const millis = 90_000 + random.below(120_000) + random.below(120_000);
    const player = hashText(String(players++));
    return { contest: CONTEST, player, name: `Player ${players}`, score, millis, finishedAt: 0 };
  }

  while (players < size) {
    const end = Math.min(size, players + BATCH);
    await store.transaction().execute(async (transaction) => {
      while (players < end) await addStanding(transaction, nextFinish());
    });
    console.error(`Entered ${players} of ${size} results.`);
  }
  return {
    store,
    size,
    nextFinish,
    async [Symbol.asyncDispose](): Promise<void> {
      await store.destroy();
      rmSync(folder, { recursive: true });
    },
  };
}
