/** Below the ports that a system hands out for port 0 and for outgoing connections. */
const LOWEST = 20_000;
const SHARE = 2000;

/** Each of Vitest's workers, of which there are at most four, has a share of its own. */
const first = LOWEST + SHARE * Number(process.env.VITEST_POOL_ID ?? 0);
let turn = Math.floor(Math.random() * SHARE);

/**
 * A loopback port for a program that will bind it later, or again after a restart. One found by
 * asking for port 0 could be given to another socket in the meantime.
 */
export function freePort(): number {
  for (let tries = 0; tries < SHARE; tries++) {
    const port = first + (turn++ % SHARE);
    if (isFree(port)) return port;
  }
  throw new Error(`The ${SHARE} ports from ${first} are all in use.`);
}

function isFree(port: number): boolean {
  try {
    Bun.listen({ hostname: "127.0.0.1", port, socket: { data(): void {} } }).stop();
    return true;
  } catch {
    return false;
  }
}
