import { vi } from "vitest";

/** Generous, since only a failing test waits this long. */
const WAIT_OPTIONS = { timeout: 60_000, interval: 25 };

export const until = (holds) => vi.waitUntil(holds, WAIT_OPTIONS);

export const untilPasses = (check) => vi.waitFor(check, WAIT_OPTIONS);
