import type { PostgresPool, PostgresPoolClient } from "kysely";
import type { Millis } from "#engine/game.ts";

/** Bun's client in the shape that Kysely expects. */
export class Pool implements PostgresPool {
  readonly #options: Bun.SQL.Options;
  readonly #listener: Bun.SQL;
  #client: Bun.SQL;
  #queryTimeout?: Millis;

  constructor(options: Bun.SQL.Options) {
    this.#options = options;
    this.#listener = new Bun.SQL(options);
    this.#client = new Bun.SQL(options);
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = this.#client;
    const connection = await client.reserve();
    const query = async (text: string, values: unknown[] = []): Promise<unknown> => {
      const overdue =
        this.#queryTimeout && setTimeout(() => this.#replace(client), this.#queryTimeout);
      const rows = await connection
        .unsafe(text, values.map(withoutNul))
        .finally(() => clearTimeout(overdue));
      return { command: rows.command, rowCount: rows.count, rows: Array.from(rows, withNumbers) };
    };
    // Kysely would also pass cursors, which we never use.
    return { query: query as PostgresPoolClient["query"], release: () => connection.release() };
  }

  listen(
    channel: string,
    onMessage: (message: string) => void,
    onReconnect: () => void,
  ): Promise<unknown> {
    return this.#listener.listen(channel, onMessage, onReconnect);
  }

  setQueryTimeout(time: Millis): void {
    this.#queryTimeout = time;
  }

  async end(): Promise<void> {
    await Promise.all([this.#client, this.#listener].map((each) => each.close({ timeout: 2 })));
  }

  /**
   * Replaces the client, which fails all of its queries at once. When one connection is dead the
   * others usually are too, and each would otherwise have to time out separately.
   */
  #replace(client: Bun.SQL): void {
    if (client !== this.#client) return;
    this.#client = new Bun.SQL(this.#options);
    void client.close({ timeout: 0 });
  }
}

/**
 * PostgreSQL cannot store NUL in text. It is replaced with U+FFFD, as a lone surrogate is, so a
 * value that holds one matches no ID.
 */
function withoutNul(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}

/** Converts BIGINTs to numbers, as SQLite does. Ours are times and counts, which fit exactly. */
function withNumbers(row: Record<string, unknown>): Record<string, unknown> {
  for (const [column, value] of Object.entries(row)) {
    if (typeof value === "bigint") row[column] = Number(value);
  }
  return row;
}
