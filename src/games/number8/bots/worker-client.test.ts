import { expect, test, vi } from "vitest";
import { freshSeed, Random } from "#engine/random.ts";
import { number8 } from "../rules/game.ts";
import { findBot } from "./roster.ts";
import { backgroundBot } from "./worker-client.ts";

const state = number8.setup({ keepScore: false, undo: false }, 2, "ab".repeat(32));
const view = number8.view(state, state.round.turn.seat);

test("a call fails if the worker does, and the next one starts another", async () => {
  // Another file's tests may have started the worker.
  vi.resetModules();
  const { adviseInBackground } = await import("./worker-client.ts");
  vi.stubGlobal(
    "Worker",
    class extends EventTarget {
      postMessage = () => this.dispatchEvent(new ErrorEvent("error", { message: "offline" }));
      terminate() {}
    },
  );
  await expect(adviseInBackground(view)).rejects.toThrow("offline");
  vi.unstubAllGlobals();
  expect(await adviseInBackground(view)).toEqual(await adviseInBackground(view));
});

test("a bot decides in the worker just as it does here", async () => {
  const seed = freshSeed();
  const [here, there] = [findBot("hard:lisa"), backgroundBot("hard:lisa")].map((bot) =>
    bot(view, new Random({ seed }), new AbortController().signal),
  );
  expect(await there).toEqual(await here);
});

const ask = (name, seen) => backgroundBot(name)(seen, new Random({ seed: freshSeed() }), undefined);

test("a bot that fails is an error, not a silence", async () => {
  await expect(ask("hard:lisa", { ...view, stage: undefined })).rejects.toThrow("stage");
});

test("a bot that is no longer in the cast is played by the stand-in", async () => {
  expect(await ask("hal", view)).toEqual(await ask("stand-in", view));
});
