import type { Millis } from "#engine/game.ts";
import { RateLimited } from "./faults.ts";

const FIRST_PAUSE: Millis = 2000;
const HOUR: Millis = 3_600_000;

/** When something that has been failing may be tried again. */
export class Backoff {
  readonly #now: () => Millis;
  readonly #longest: Millis;
  #failures = 0;
  #until: Millis = 0;

  constructor(now: () => Millis, longest: Millis = 300_000) {
    this.#now = now;
    this.#longest = longest;
  }

  get isDue(): boolean {
    return this.#now() >= this.#until;
  }

  fail(fault: unknown): void {
    const doubled = Math.min(FIRST_PAUSE * 2 ** this.#failures++, this.#longest);
    // Uneven, so that two servers whose commits collided do not collide again.
    const pause = doubled * (1 - Math.random() / 4);
    const asked = fault instanceof RateLimited ? Math.min(fault.pause, HOUR) : 0;
    this.#until = this.#now() + Math.max(pause, asked);
  }

  succeed(): void {
    this.#failures = 0;
    this.#until = 0;
  }
}
