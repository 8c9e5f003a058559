import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { FROM_SOURCE } from "#tests/support/rumpus-process.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { loadEnvFile } from "./env-file.ts";

const DATA = String.raw`C:\new\Zoë’s games\rumpus`;
const LINES = `PORT=9000\r\nRUMPUS_DATA=${DATA}\r\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");

function folderWith(content) {
  const folder = testFolder();
  writeFileSync(join(folder, ".env"), content);
  return folder;
}

async function load(content, env = {}) {
  await loadEnvFile(env, folderWith(content));
  return env;
}

test.each([
  ["UTF-8", LINES],
  ["Notepad's UTF-8, with a byte-order mark", `\ufeff${LINES}`],
  ["Windows PowerShell's UTF-16", utf16(`\ufeff${LINES}`)],
])("%s is read", async (_, content) => {
  expect(await load(content)).toEqual({ PORT: "9000", RUMPUS_DATA: DATA });
});

test("the real environment wins, even when it is blank", async () => {
  const env = { PORT: "", RUMPUS_DATA: "here" };
  expect(await load(LINES, { ...env })).toEqual(env);
});

test("no file means no settings", async () => {
  const env = {};
  await loadEnvFile(env, testFolder());
  expect(env).toEqual({});
});

test("UTF-16 that was appended to UTF-8 is refused, and not skipped", async () => {
  const mixed = Buffer.concat([Buffer.from("HOST=::\n"), utf16(LINES)]);
  await expect(load(mixed)).rejects.toThrow("save it as UTF-8");
});

test("the command gets a setting that PowerShell wrote", async () => {
  const [bun, main] = FROM_SOURCE;
  const run = promisify(execFile)(bun, [main, "--port", "0", "--data", "data"], {
    cwd: folderWith(utf16("\ufeffRUMPUS_GAME=chess\r\n")),
  });
  await expect(run).rejects.toMatchObject({ stderr: expect.stringContaining("'chess'") });
});

test.each(["--no-env-file", "--env-file=other"])(
  "with Bun's %s, .env is not read",
  async (flag) => {
    const [bun, main] = FROM_SOURCE;
    const cwd = folderWith("RUMPUS_GAME=chess\n");
    writeFileSync(join(cwd, "other"), "");
    // If the file were read, its unknown game would be the first error, and not this setting.
    const run = promisify(execFile)(bun, [flag, main, "--data", "data"], {
      cwd,
      env: { ...process.env, METRICS_PORT: "nonsense" },
    });
    await expect(run).rejects.toMatchObject({ stderr: expect.stringContaining("'nonsense'") });
  },
);
