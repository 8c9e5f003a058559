/** Below the ports that a system hands out for port 0 and for outgoing connections. */
const LOWEST = 20_000;
const PORTS_PER_WORKER = 2000;

/** Each of Vitest's workers, of which there are at most four, has a range of its own. */
const first = LOWEST + PORTS_PER_WORKER * Number(process.env.VITEST_POOL_ID ?? 0);
let offset = Math.floor(Math.random() * PORTS_PER_WORKER);

/**
 * A loopback port for a program that will bind it later, or again after a restart. One found by
 * asking for port 0 could be given to another socket in the meantime.
 */
export function freePort(): number {
  for (let tries = 0; tries < PORTS_PER_WORKER; tries++) {
    const port = first + (offset++ % PORTS_PER_WORKER);
    if (isFree(port)) return port;
  }
  throw new Error(`The ${PORTS_PER_WORKER} ports from ${first} are all in use.`);
}

function isFree(port: number): boolean {
  try {
    Bun.listen({ hostname: "127.0.0.1", port, socket: { data(): void {} } }).stop();
    return true;
  } catch {
    return false;
  }
}
