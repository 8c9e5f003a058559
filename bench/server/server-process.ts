import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

export interface ServerProcess extends AsyncDisposable {
  readonly url: string;
  /** The CPU time used so far, user and system, in all its threads. */
  cpuMicros(): Promise<number>;
  /** Resident memory after a full garbage collection. */
  memoryBytes(): Promise<number>;
  /** The live objects after one. Unlike resident memory, it falls as soon as they are freed. */
  heapBytes(): Promise<number>;
}

const PROBE = ["--expose-gc", "--import", join(import.meta.dirname, "probe.js")];

/** Runs a server that listens on loopback, and prints "ready at" and its address. */
export async function startServerProcess(
  runtime: string,
  args: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<ServerProcess> {
  const child = spawn(runtime, [...PROBE, ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    serialization: "json",
  });
  const exited = once(child, "exit");
  const port = await new Promise((ready, failed) => {
    exited.then(([code]) => failed(new Error(`${args.join(" ")} exited with ${code}`)), failed);
    child.stdout?.on("data", (text) => {
      const [, found] = /ready at http:\/\/localhost:(\d+)/.exec(text) ?? [];
      if (found) ready(found);
    });
  });

  async function ask(question: "cpu" | "memory" | "heap"): Promise<number> {
    child.send(question);
    return (await once(child, "message"))[0];
  }

  return {
    url: `http://127.0.0.1:${port}`,
    cpuMicros: () => ask("cpu"),
    memoryBytes: () => ask("memory"),
    heapBytes: () => ask("heap"),
    async [Symbol.asyncDispose](): Promise<void> {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** Starts a server with a data folder of its own, which is removed once the server has stopped. */
export async function inNewFolder<Server extends AsyncDisposable>(
  start: (data: string) => Promise<Server>,
): Promise<Server & { readonly data: string }> {
  await using cleanUp = new AsyncDisposableStack();
  // The system's temporary folder is avoided, because it may be in memory, where a sync costs
  // nothing.
  const data = mkdtempSync(join(import.meta.dirname, "../../node_modules/.rumpus-bench-"));
  cleanUp.defer(() => rmSync(data, { recursive: true }));
  const server = cleanUp.use(await start(data));
  const running = cleanUp.move();
  return { ...server, data, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
