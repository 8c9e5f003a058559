/**
 * Bun makes at most 256 requests at once, and a model's move may need one of them. So the four push
 * services together must stay well below that, even if they all hang.
 */
export const MOST_IN_FLIGHT = 40;
export const MOST_WAITING = { inAll: 2000, forDevice: 10 };

interface Job {
  readonly device: string;
  /** It must not reject. */
  readonly run: () => Promise<void>;
}

/**
 * What waits to be sent to one push service. A device has one request at a time, so its pushes keep
 * their order, and one that hangs holds up nobody else's.
 */
export class PushQueue {
  readonly #busyDevices = new Set<string>();
  readonly #waiting: Job[] = [];

  /** Returns false if there is no room for it. */
  add(job: Job): boolean {
    if (this.#canStart(job)) {
      void this.#start(job);
      return true;
    }
    const own = this.#waiting.filter(({ device }) => device === job.device);
    const hasRoom =
      this.#waiting.length < MOST_WAITING.inAll && own.length < MOST_WAITING.forDevice;
    if (hasRoom) this.#waiting.push(job);
    return hasRoom;
  }

  #canStart({ device }: Job): boolean {
    return this.#busyDevices.size < MOST_IN_FLIGHT && !this.#busyDevices.has(device);
  }

  async #start({ device, run }: Job): Promise<void> {
    this.#busyDevices.add(device);
    await run();
    this.#busyDevices.delete(device);
    const index = this.#waiting.findIndex((job) => this.#canStart(job));
    const [next] = index === -1 ? [] : this.#waiting.splice(index, 1);
    if (next) void this.#start(next);
  }
}
