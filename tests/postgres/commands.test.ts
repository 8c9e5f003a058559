import { execFile } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { device } from "#tests/support/battlewords/wire.ts";
import { testDatabaseConfig } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { serveHere } from "#tests/support/wire.ts";
import { makeCommand } from "../../src/app/cli/command.ts";
import { addBackupCommands } from "../../src/app/cli/subcommands.ts";

const PASSWORD = "hunter2";

function rumpus(words, env = {}) {
  const options = { cwd: testFolder(), env: { ...process.env, ...env } };
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve("src/app/cli/main.ts"), ...words],
      options,
      (error, out, err) => done([error?.code ?? 0, out + err]),
    ),
  );
}

/** With a password, which the tests' PostgreSQL does not check. */
async function emptyDatabase() {
  const { data, databaseUrl } = await testDatabaseConfig();
  return { data, url: databaseUrl.replace("@", `:${PASSWORD}@`) };
}

test("the real commands move a SQLite site into PostgreSQL, and back it up from there", async () => {
  const old = await serveHere({ databaseUrl: undefined });
  const { id } = await device(old).share();
  await old.stop();

  const { data, url } = await emptyDatabase();
  expect(await rumpus(["restore", old.data, "--database-url", url])).toEqual([
    0,
    `Copied ${old.data} into the PostgreSQL database.\n`,
  ]);
  expect(await device(await serveHere({ data })).share()).toMatchObject({ id, isNew: false });

  const folder = testFolder();
  const file = join(folder, "rumpus.sqlite");
  expect(await rumpus(["backup", file], { DATABASE_URL: url })).toEqual([
    0,
    `Backed up the PostgreSQL database to ${file}.\n`,
  ]);
  const fromBackup = await serveHere({ data: folder, databaseUrl: undefined });
  expect(await device(fromBackup).share()).toMatchObject({ id, isNew: false });
});

test("a mistake gets one line, without the password", async () => {
  const { url } = await emptyDatabase();
  const file = join(testFolder(), "backup");
  const backUpFrom = (wrong) => ["backup", file, `--database-url=${wrong}`];
  for (const [words, cause] of [
    [["backup", url], "Name a file"],
    [["restore", url], "Name a file"],
    [["backup", file, "--data", testFolder()], "There is no database"],
    [backUpFrom(url), "holds no Rumpus site"],
    [backUpFrom(url.replace("/tests", "/nowhere")), '"nowhere" does not exist'],
    [backUpFrom(url.replace("@", "#@")), "%23"],
    [backUpFrom(url.replace("postgres:", "mysql:")), "must begin postgres://"],
  ]) {
    const command = addBackupCommands(makeCommand(), []);
    const { message } = await command.parseAsync(words, { from: "user" }).catch((error) => error);
    expect(message).toContain(cause);
    expect(message).not.toMatch(new RegExp(`${PASSWORD}|\n`));
  }
});
