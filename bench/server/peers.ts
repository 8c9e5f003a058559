import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import type { Millis } from "#engine/game.ts";
import { Latest } from "./latest.ts";
import type { BenchedServer, Table } from "./load.ts";
import { startServerProcess } from "./server-process.ts";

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

/** A peer's server on Node, played through the peer's own client. */
export async function startPeer(
  peer: "boardgame-io" | "colyseus",
  ...flags: string[]
): Promise<BenchedServer> {
  const client: { seatPlayers: SeatPlayers } = await import(join(FOLDER, `${peer}-client.js`));
  const server = await startServerProcess("node", [join(FOLDER, `${peer}-server.js`), ...flags]);
  return { ...server, openTable: () => openTable(client.seatPlayers, server.url) };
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
