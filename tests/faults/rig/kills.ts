import { hashText, Random } from "#engine/random.ts";

export const SEED = process.env.FAULT_SEED || "rumpus";
export const KILLS = Number(process.env.FAULT_KILLS || 3);

/** The options of a test that kills its server `KILLS` times. */
export const TIME_FOR_KILLS = { timeout: 120_000 + KILLS * 30_000 };

/**
 * Kills a server and launches it again, `KILLS` times. Each kill comes a seeded moment, of less than
 * `within` milliseconds, after `before` has resolved.
 */
export async function killRepeatedly(server, { before, within = 100, whileDead }) {
  const random = new Random({ seed: hashText(SEED) });
  for (let kill = 0; kill < KILLS; kill++) {
    await before(kill, random);
    await Bun.sleep(random.below(within));
    await server.kill("SIGKILL");
    await whileDead?.();
    await server.relaunch();
  }
}
