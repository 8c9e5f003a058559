import { Hono, type MiddlewareHandler } from "hono";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { DatabaseStore } from "../rooms/database-store.ts";
import { codeOrMessage, StartError } from "../start-error.ts";
import type { HealthCheck } from "./health.ts";

export interface MetricsAddress {
  readonly host: string;
  readonly port: number;
}

/** Values that are read each time Prometheus scrapes. */
interface Readings {
  readonly isHealthy: HealthCheck;
  sockets(): number;
  rooms(): number;
  errors(): number;
}

const COMMIT_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Prometheus metrics. No label comes from a player, so the number of series stays small. */
export class Metrics {
  readonly #address: MetricsAddress;
  readonly #registry = new Registry();

  readonly #responses = new Counter({
    ...this.#named("http_responses_total", "HTTP responses."),
    labelNames: ["status"],
  });

  constructor(address: MetricsAddress) {
    this.#address = address;
  }

  readonly countResponse: MiddlewareHandler = async (context, next) => {
    await next();
    this.#responses.inc({ status: context.res.status });
  };

  /**
   * Times and counts commits by wrapping the store's `commit`, so that a server without metrics
   * pays nothing for them.
   */
  watch(store: DatabaseStore): void {
    const commits = new Histogram({
      ...this.#named("commit_seconds", "Time to store a change to a room."),
      labelNames: ["result"],
      buckets: COMMIT_SECONDS,
    });
    const byGame = (name: string, help: string): Counter =>
      new Counter({ ...this.#named(name, help), labelNames: ["game"] });
    const moves = byGame("moves_total", "Moves stored.");
    const endings = byGame("games_finished_total", "Games played to their end.");

    const commit = store.commit.bind(store);
    store.commit = async (change, prepare) => {
      const stopTimer = commits.startTimer();
      const result = await commit(change, prepare).catch((error: unknown) => {
        stopTimer({ result: "failed" });
        throw error;
      });
      stopTimer({ result });
      const { room, line } = change;
      if (result === "saved" && line && line.sequence > 0) {
        moves.inc({ game: room.game });
        if (room.table?.outcome) endings.inc({ game: room.game });
      }
      return result;
    };
  }

  /** Serves the metrics on a separate port, so that they are not public unless that port is. */
  serve(readings: Readings): Bun.Server<undefined> {
    const { host, port } = this.#address;
    this.#registerReadings(readings);
    const { fetch } = new Hono().get("/metrics", async (context) =>
      context.body(await this.#registry.metrics(), 200, {
        "Content-Type": this.#registry.contentType,
      }),
    );
    try {
      return Bun.serve({ hostname: host, port, development: false, reusePort: false, fetch });
    } catch (error) {
      throw new StartError(
        `Cannot serve metrics on ${host}, port ${port} (${codeOrMessage(error)}). Check METRICS_HOST and METRICS_PORT.`,
      );
    }
  }

  #registerReadings({ isHealthy, sockets, rooms, errors }: Readings): void {
    collectDefaultMetrics({ register: this.#registry });
    this.#gauge("sockets", "Open sockets.", sockets);
    this.#gauge("rooms", "Rooms in memory.", rooms);
    this.#gauge("database_up", "1 if the database can read and store rooms.", async () =>
      Number(await isHealthy()),
    );
    new Counter({
      ...this.#named("errors_total", "Errors, logged or not."),
      collect(): void {
        this.reset();
        this.inc(errors());
      },
    });
  }

  #gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      ...this.#named(name, help),
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `rumpus_${name}`, help, registers: [this.#registry] };
  }
}
