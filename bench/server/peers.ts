import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import type { Millis } from "#engine/game.ts";
import { BATCHING } from "#server/rooms/group-commit.ts";
import { Latest } from "./latest.ts";
import type { BenchedServer, Table } from "./load.ts";
import { inNewFolder, startServerProcess } from "./server-process.ts";

interface PeerSeat {
  guess(number: number): void;
  close(): void;
}

/** Seats a player for each listener, which is told how many moves the server has accepted. */
type SeatPlayers = (url: string, listeners: ((moves: number) => void)[]) => Promise<PeerSeat[]>;

const FOLDER = join(import.meta.dirname, "peers");

export async function installPeers(): Promise<void> {
  const installed = join(FOLDER, "node_modules/.package-lock.json");
  const lockedAt = statSync(join(FOLDER, "package-lock.json")).mtimeMs;
  if (existsSync(installed) && statSync(installed).mtimeMs >= lockedAt) return;
  await $`npm ci --ignore-scripts --no-audit --no-fund --loglevel error`.cwd(FOLDER);
}

/** Where better-sqlite3 cannot download its binding it compiles one, which takes a few minutes. */
async function buildSqliteBinding(): Promise<void> {
  const binding = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
  if (existsSync(join(FOLDER, binding))) return;
  console.error("Building better-sqlite3");
  await $`npm rebuild better-sqlite3 --loglevel error`.cwd(FOLDER);
}

/** A peer's server on Node, played through the peer's own client. */
export async function startPeer(
  peer: "boardgame-io" | "colyseus",
  ...flags: string[]
): Promise<BenchedServer> {
  const client: { seatPlayers: SeatPlayers } = await import(join(FOLDER, `${peer}-client.js`));
  const server = await startServerProcess("node", [join(FOLDER, `${peer}-server.js`), ...flags]);
  return { ...server, openTable: () => openTable(client.seatPlayers, server.url) };
}

/** Tuned Colyseus that saves each move to SQLite first, in batches that gather as Rumpus's do. */
export async function startSavingPeer(): Promise<BenchedServer> {
  await buildSqliteBinding();
  return inNewFolder((data) =>
    startPeer("colyseus", "--tuned", "--data", data, "--batching", JSON.stringify(BATCHING)),
  );
}

async function openTable(seatPlayers: SeatPlayers, url: string): Promise<Table> {
  const counts = [new Latest<number>(), new Latest<number>()];
  const bothSee = (moves: number): Promise<unknown> =>
    Promise.all(counts.map((count) => count.until((seen) => seen >= moves)));
  const seats = await seatPlayers(
    url,
    counts.map(({ hear }) => hear),
  );
  let moves = 0;
  await bothSee(moves);
  return {
    async move(): Promise<Millis> {
      const sentAt = performance.now();
      seats[moves % 2]?.guess(1 + Math.floor(Math.random() * 100));
      await bothSee(++moves);
      return performance.now() - sentAt;
    },
    close(): void {
      for (const seat of seats) seat.close();
    },
  };
}
