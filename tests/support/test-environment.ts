import { hashText } from "#engine/random.ts";

/** Keeps rooms as JSON text, as a real store does. Set `failing` to play a full disk. */
export class MemoryStore {
  rooms = new Map();
  lines = [];
  failing = false;

  async load(id) {
    return this.rooms.has(id) ? JSON.parse(this.rooms.get(id)) : undefined;
  }

  async commit({ room, line }) {
    if (this.failing) throw new Error("The disk is full");
    const stored = this.rooms.has(room.id) ? JSON.parse(this.rooms.get(room.id)).revision : 0;
    if (room.revision !== stored + 1) return "conflict";
    this.rooms.set(room.id, JSON.stringify(room));
    if (line) this.lines.push(JSON.parse(JSON.stringify(line)));
    return "saved";
  }
}

/** A room's outside world, with counted IDs and seeds, and a clock that the test sets. */
export function testEnvironment({ store = new MemoryStore(), seed = "test" } = {}) {
  let ids = 0;
  let seeds = 0;
  const environment = {
    store,
    time: 1_000_000,
    errors: [],
    now: () => environment.time,
    runningTime: () => environment.time,
    steadyTime: () => ({ clock: "test", millis: environment.time }),
    wait: () => new Promise((resolve) => setTimeout(resolve)),
    freshId: () => `id-${++ids}`,
    freshSeed: () => hashText(`${seed} ${++seeds}`),
    report: (error) => environment.errors.push(error),
  };
  return environment;
}
