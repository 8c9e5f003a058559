import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { device, WORDS } from "#tests/support/battlewords/wire.ts";
import { realSite } from "#tests/support/browser.ts";
import { playSparky, takeTurn } from "#tests/support/number-warmer/pages.ts";
import { dealNumber8 } from "#tests/support/number8/pages.ts";
import { startRumpus } from "#tests/support/rumpus-process.ts";
import { openSocket, post } from "#tests/support/wire.ts";

/** A user's environment: nothing of this test run's, and none of this checkout's programs. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_globalconfig)|NODE$|NODE_ENV$|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !/node_modules|bun-node/.test(folder))
    .join(":"),
};

export const sh = async (cwd, program, ...words) =>
  (await promisify(execFile)(program, words, { cwd, env, timeout: 380_000 })).stdout;

/** Gives the packed file. */
export async function pack(source, folder) {
  const name = await sh(folder, "npm", "pack", "--silent", source);
  return join(folder, name.trim());
}

/** Gives the installed command. */
export async function install(folder, source, ...flags) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await sh(folder, "npm", "install", "--prefix", folder, ...flags, source);
  return join(folder, flags.includes("--global") ? "bin" : "node_modules/.bin", "rumpus");
}

/** Declares the tests of the command that `installed` gives. */
export function testInstalled(cwd, installed) {
  const start = async () => startRumpus({ command: [await installed()], cwd, env });
  const site = realSite(start);

  test("rumpus serves all three games", async () => {
    const page = await site.open("/number-warmer");
    await playSparky(page);
    await takeTurn([page]);
    await page.goto("/battlewords");
    await expect.poll(() => page.getByRole("gridcell").count()).toBe(144);
    await dealNumber8(page);
  });

  test("the server's worker plays a bot", async () => {
    const ann = await openSocket(
      site.server,
      await post(site.server, "host", { name: "Ann" }, "number8"),
    );
    await ann.ask("seat-bot", { seat: 1, name: "Moe", bot: "easy:moe" });
    await ann.ask("start");
    await ann.ask("stand-in", { seat: 0 });
    await vi.waitFor(() => expect(ann.sees.table.sequence).toBeGreaterThan(0), 30_000);
    ann.socket.close();
  });

  test("the server's worker applies the luck rule", async () => {
    const { id } = await device(site.server).share();
    const contest = { kind: "challenge", id };
    const { ticket } = await device(site.server).ask("attempt", { contest });
    const game = await openSocket(site.server, ticket);
    await game.play({ type: "reveal", cell: game.sees.table.view.radar[0] });
    for (const text of WORDS) await game.play({ type: "guess", text });
    expect(game.sees.table.unranked).toBe("too-lucky");
    game.socket.close();
  });
}
