import type { Millis } from "#engine/game.ts";
import { wait } from "#engine/live-host.ts";
import type { Store } from "../store/store.ts";

/** Inside the time that a load balancer usually gives a check. */
const PATIENCE: Millis = 2000;

export type HealthCheck = () => Promise<boolean>;

/** Whether the database answers in time. Those who ask at once share one query. */
export function makeHealthCheck(
  store: Pick<Store, "check">,
  report: (error: unknown) => void,
): HealthCheck {
  let underWay: Promise<boolean> | undefined;

  async function check(): Promise<boolean> {
    const over = new AbortController();
    const overdue = wait(PATIENCE, over.signal).then(() => {
      throw new Error("The database did not answer in time");
    });
    try {
      await Promise.race([overdue, store.check()]);
      return true;
    } catch (error) {
      report(error);
      return false;
    } finally {
      over.abort();
      underWay = undefined;
    }
  }

  return () => {
    underWay ??= check();
    return underWay;
  };
}
