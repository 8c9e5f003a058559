import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import {
  bytesToHex,
  bytesToUtf8,
  type Cipher,
  hexToBytes,
  managedNonce,
  utf8ToBytes,
} from "@noble/ciphers/utils.js";
import type { Millis } from "#engine/game.ts";
import { deriveFromSecret, hashToken } from "#server/secrets.ts";
import { MOST_TOKENS } from "../../contests/requests.ts";
import type { ContestStore } from "../tables.ts";

/**
 * Which leaderboard tokens are whose. Rows stay keyed by a token's hash, because the dataset can
 * outlive this table. For the same reason the tokens themselves are kept, encrypted, and handed to
 * each of a player's devices: once the database is lost, they are all that finds those rows.
 */
export class PlayerTokens {
  readonly #store: ContestStore;
  readonly #key: Uint8Array;
  readonly #now: () => Millis;

  constructor(store: ContestStore, secret: string, now: () => Millis) {
    this.#store = store;
    this.#key = hexToBytes(deriveFromSecret(secret, "leaderboard tokens"));
    this.#now = now;
  }

  /** Oldest first. One that was encrypted under another secret is left out until it is added again. */
  async of(player: string): Promise<string[]> {
    const rows = await this.#store
      .selectFrom("battlewords_tokens")
      .select("encrypted")
      .where("player", "=", player)
      .orderBy("added_at")
      .orderBy("hash")
      // A merge can bring more. Like any past the limit, those work for a device that sends them.
      .limit(MOST_TOKENS)
      .execute();
    return rows.flatMap(({ encrypted }) => this.#decrypt(encrypted) ?? []);
  }

  /** Holding a token is the right to its rows, so an imported one can be two players'. */
  async add(player: string, token: string): Promise<void> {
    const { count, latest } = await this.#store
      .selectFrom("battlewords_tokens")
      .select(({ fn }) => [fn.countAll<number>().as("count"), fn.max("added_at").as("latest")])
      .where("player", "=", player)
      .executeTakeFirstOrThrow();
    if (count >= MOST_TOKENS) return;
    const encrypted = bytesToHex(this.#cipher().encrypt(utf8ToBytes(token)));
    const added_at = Math.max(this.#now(), (latest ?? 0) + 1);
    await this.#store
      .insertInto("battlewords_tokens")
      .values({ player, hash: hashToken(token), encrypted, added_at, is_withdrawn: 0 })
      .onConflict((conflict) => conflict.columns(["player", "hash"]).doUpdateSet({ encrypted }))
      .execute();
  }

  /** Those of these tokens that now work only with a cookie, each with the players whose it is. */
  async findWithdrawn(tokens: readonly string[]): Promise<Map<string, string[]>> {
    const byHash = new Map(tokens.map((token) => [hashToken(token), token]));
    const rows = await this.#store
      .selectFrom("battlewords_tokens")
      .selectAll()
      .where("hash", "in", [...byHash.keys()])
      .execute();
    return new Map(
      [...Map.groupBy(rows, ({ hash }) => byHash.get(hash) as string)]
        .filter(([, owners]) => owners.some(({ is_withdrawn }) => is_withdrawn))
        .map(([token, owners]) => [token, owners.map(({ player }) => player)]),
    );
  }

  #decrypt(encrypted: string): string | undefined {
    try {
      return bytesToUtf8(this.#cipher().decrypt(hexToBytes(encrypted)));
    } catch {
      return undefined;
    }
  }

  #cipher(): Cipher {
    return managedNonce(xchacha20poly1305)(this.#key);
  }
}
