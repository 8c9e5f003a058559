import { vi } from "vitest";

/** Generous, since only a failing test waits this long. */
const PATIENCE = { timeout: 60_000, interval: 25 };

export const until = (holds) => vi.waitUntil(holds, PATIENCE);

export const untilPasses = (check) => vi.waitFor(check, PATIENCE);
