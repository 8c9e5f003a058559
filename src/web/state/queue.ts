export type Queue = <Value>(step: () => Promise<Value>) => Promise<Value>;

/** Runs steps one at a time, in the order given. A step that fails holds up no other. */
export function makeQueue(): Queue {
  let latest: Promise<unknown> = Promise.resolve();
  return (step) => {
    const done = latest.then(step);
    latest = done.catch(() => {});
    return done;
  };
}
