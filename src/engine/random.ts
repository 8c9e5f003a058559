import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** 256 bits, as 64 hexadecimal digits. */
export type Seed = string;

/** A place in a seed's stream. It is plain JSON, so a game's state can hold it. */
export interface Cursor {
  readonly seed: Seed;
  /** How many 32-bit words have been used. */
  readonly position: number;
}

const WORDS_PER_BLOCK = 16;
const WORD_RANGE = 2 ** 32;
const NONCE = new Uint8Array(12);

/**
 * The ChaCha20 key stream of a seed, read as little-endian words.
 * Rules open one at their stored cursor, draw from it, and store `cursor` again.
 */
export class Random {
  readonly #seed: Seed;
  #position: number;
  #block?: DataView;

  constructor({ seed, position = 0 }: { seed: Seed; position?: number }) {
    this.#seed = seed;
    this.#position = position;
  }

  get cursor(): Cursor {
    return { seed: this.#seed, position: this.#position };
  }

  /** A whole number from 0 to `limit - 1`, each exactly as likely. */
  below(limit: number): number {
    if (!Number.isInteger(limit) || limit < 1 || limit > WORD_RANGE) {
      throw new RangeError(`Cannot choose among ${limit} things`);
    }
    // Words past the last whole multiple of `limit` would favour the low numbers.
    const fairRange = WORD_RANGE - (WORD_RANGE % limit);
    let word = this.#nextWord();
    while (word >= fairRange) word = this.#nextWord();
    return word % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** A shuffled copy (Fisher–Yates). */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
    }
    return shuffled;
  }

  #nextWord(): number {
    const offset = this.#position % WORDS_PER_BLOCK;
    if (offset === 0 || !this.#block) {
      const counter = Math.floor(this.#position / WORDS_PER_BLOCK);
      const zeros = new Uint8Array(WORDS_PER_BLOCK * 4);
      const bytes = chacha20(hexToBytes(this.#seed), NONCE, zeros, undefined, counter);
      this.#block = new DataView(bytes.buffer, bytes.byteOffset);
    }
    this.#position++;
    return this.#block.getUint32(offset * 4, true);
  }
}

/** SHA-256 of a text's UTF-8 bytes, in hexadecimal: what `printf %s TEXT | sha256sum` prints. */
export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A seed that nobody can predict. */
export function freshSeed(): Seed {
  return bytesToHex(randomBytes(32));
}

/** An ID for a room, a table or a request that will not be used twice. */
export function freshId(): string {
  return bytesToHex(randomBytes(10));
}
