import type { Random } from "#engine/random.ts";

/** Numbers from 0 up to 1, by xorshift. A `Random` is too slow to ask thousands of times a move. */
export class Dice {
  #state: number;

  constructor(random: Random) {
    this.#state = 1 + random.below(2 ** 31 - 1);
  }

  roll(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.roll() * limit);
  }
}
