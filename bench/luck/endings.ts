// How long other tables wait for their moves while many games of BattleWords end at once.

import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import { CELLS, type Cell } from "#games/battlewords/rules/board.ts";
import type { Move } from "#games/battlewords/rules/moves.ts";
import type { View } from "#games/battlewords/rules/view.ts";
import { openTables, quantile, type Table } from "../server/load.ts";
import { startOnSqlite } from "../server/rumpus.ts";
import { openNumberWarmer, takeSeat } from "../server/rumpus-tables.ts";

export const ENDINGS = 200;
const OTHER_TABLES = 10;
const ROUNDS = 3;
const MOVE_GAP: Millis = 20;
/** Each measure lasts at least this long, so that a burst which is soon over has as many moves. */
const WINDOW: Millis = 3000;

const WORDS = ["KELP", "MAST", "CORAL", "WHARF", "ANCHOR", "LAGOON"];
/** The rules with the slowest check. */
const RULES = { mode: "classic", spacer: 0, difficulty: "hard", crossword: true };

export interface Waits {
  readonly p50Ms: Millis;
  readonly p99Ms: Millis;
  /** Until the last of the endings was answered. */
  readonly endingsMs: Millis;
}

/** The same games end on a built-in list, where they are checked, and on an own list. */
export async function measureEndings(): Promise<Record<"checked" | "unchecked", Waits>> {
  await using server = await startOnSqlite();
  using others = await openTables(
    { openTable: () => openNumberWarmer([server.url]) },
    OTHER_TABLES,
  );
  const bursts = { wordlist: [] as Burst[], own: [] as Burst[] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const list of ["wordlist", "own"] as const) {
      const id = await makeChallenge(server.url, list);
      const lastMoves = [];
      while (lastMoves.length < ENDINGS)
        lastMoves.push(await playToLastMove(server.url, id, list !== "own"));
      bursts[list].push(await endAtOnce(lastMoves, others));
    }
  }
  return { checked: summarize(bursts.wordlist), unchecked: summarize(bursts.own) };
}

interface Burst {
  readonly waits: readonly Millis[];
  readonly endingsMs: Millis;
}

async function endAtOnce(
  lastMoves: readonly (() => Promise<void>)[],
  others: readonly Table[],
): Promise<Burst> {
  const waits: Millis[] = [];
  const start = performance.now();
  let endingsMs = 0;
  const playing = others.map(async (table) => {
    while (!endingsMs || performance.now() < start + WINDOW) {
      waits.push(await table.move());
      await Bun.sleep(MOVE_GAP);
    }
  });
  await Promise.all(lastMoves.map((play) => play()));
  endingsMs = performance.now() - start;
  await Promise.all(playing);
  return { waits, endingsMs };
}

function summarize(bursts: readonly Burst[]): Waits {
  const waits = bursts.flatMap((burst) => burst.waits);
  return {
    p50Ms: quantile(waits, 0.5),
    p99Ms: quantile(waits, 0.99),
    endingsMs: quantile(
      bursts.map((burst) => burst.endingsMs),
      0.5,
    ),
  };
}

async function makeChallenge(url: string, list: string): Promise<string> {
  const response = await fetch(`${url}/api/battlewords/make-challenge`, {
    method: "POST",
    body: JSON.stringify({ player: freshId(), words: WORDS, variant: { ...RULES, list } }),
  });
  if (!response.ok) throw new Error(`Rumpus refused a challenge: ${await response.text()}`);
  return (await response.json()).id;
}

/** Finds a letter and names five words. Gives the move that names the sixth. */
async function playToLastMove(
  url: string,
  id: string,
  isChecked: boolean,
): Promise<() => Promise<void>> {
  const contest = { kind: "challenge", id };
  const seat = await takeSeat<View>(url, "battlewords/attempt", { player: freshId(), contest });
  function play(move: Move): Promise<void> {
    const { id: table, sequence } = seat.sees.value?.table ?? {};
    return seat.ask({ type: "move", table, sequence, move });
  }
  // A step that shares no factor with 144 visits every cell, and meets a word within a few.
  for (let step = 0; !seat.sees.value?.table?.view.mayGuess; step++) {
    await play({ type: "reveal", cell: CELLS[(65 + 29 * step) % CELLS.length] as Cell });
  }
  for (const text of WORDS.slice(1)) await play({ type: "guess", text });
  return async () => {
    await play({ type: "guess", text: WORDS[0] as string });
    const wasRefused = seat.sees.value?.table?.unranked !== undefined;
    if (wasRefused !== isChecked) throw new Error("The luck rule did not judge a game as expected");
    seat.close();
  };
}
