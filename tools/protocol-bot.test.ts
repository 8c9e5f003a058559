import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { testFolder } from "#tests/support/test-folder.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";

test("the bot in protocol.md plays a game to its end", async () => {
  const script = join(testFolder(), "bot.mjs");
  writeFileSync(script, /```js\n(.*?)```/s.exec(readFileSync("docs/protocol.md", "utf8"))[1]);
  const server = await serveHere();
  const host = await openSocket(server, await post(server, "host", { name: "Ann", started: true }));
  // Ann answers at once, where Sparky would pause to think.
  host.socket.addEventListener("message", () => {
    const { id, sequence, waitingFor, view } = host.sees.table ?? {};
    if (host.heard.at(-1).type !== "snapshot" || !waitingFor?.includes(0)) return;
    const guess = [...Array(100).keys()]
      .map((n) => n + 1)
      .find((n) => !view.guesses.some(({ number }) => number === n));
    host.socket.send(
      JSON.stringify({ type: "move", id: `${sequence}`, table: id, sequence, move: { guess } }),
    );
  });

  const words = [script, server.url, `${host.sees.code}`];
  const { stdout } = await promisify(execFile)(process.execPath, words);
  await expect.poll(() => host.sees.table.outcome).toBeDefined();
  expect(stdout).toBe(host.sees.table.outcome.winners.includes(1) ? "I won\n" : "I lost\n");
});
