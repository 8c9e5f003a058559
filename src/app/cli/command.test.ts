import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { makeCommand } from "./command.ts";
import { addBackupCommands } from "./subcommands.ts";

const NAMES = [
  "PORT",
  "HOST",
  "RUMPUS_DATA",
  "RUMPUS_GAME",
  "LOG_LEVEL",
  "METRICS_PORT",
  "METRICS_HOST",
];

beforeEach(() => {
  for (const name of NAMES) vi.stubEnv(name, undefined);
});

function flagsOf(...words) {
  const serve = vi.fn();
  makeCommand(serve)
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parse(words, { from: "user" });
  return serve.mock.lastCall[0];
}

const DEFAULTS = { port: 8108, host: "127.0.0.1", data: join(homedir(), ".rumpus") };

test("with no arguments it serves this computer only", () => {
  expect(flagsOf()).toEqual(DEFAULTS);
});

test("--host alone serves the network", () => {
  expect(flagsOf("--host", "-p", "9")).toMatchObject({ host: "0.0.0.0", port: 9 });
});

test("a flag beats the environment, which beats the default", () => {
  vi.stubEnv("PORT", "1");
  vi.stubEnv("HOST", " ::1 ");
  vi.stubEnv("RUMPUS_DATA", "~/games");
  expect(flagsOf("--port", "2")).toEqual({ port: 2, host: "::1", data: join(homedir(), "games") });
  expect(flagsOf("--data", "here").data).toBe(resolve("here"));
});

test("a backup's path may begin with a ~, which no Windows shell expands", () => {
  const [backup, restore] = addBackupCommands(makeCommand(vi.fn()), []).commands;
  const paths = [backup, restore].map((command) => command.registeredArguments[0].parseArg("~/a"));
  expect(paths).toEqual([`${homedir()}/a`, `${homedir()}/a`]);
});

test("blank settings keep their defaults", () => {
  for (const name of NAMES) vi.stubEnv(name, "");
  expect(flagsOf()).toEqual(DEFAULTS);
});

test.each(["eighty", "70000", "1.5"])("%s is not a port", (port) => {
  expect(() => flagsOf("--port", port)).toThrow("A port is a whole number");
});

test.each([
  ["number-warmer", "number-warmer"],
  [" Number Warmer ", "number-warmer"],
  ["numberWarmer", "number-warmer"],
  ["Battle_Words", "battlewords"],
  ["/battlewords", "battlewords"],
  ["Number 8", "number8"],
  ["number-eight", "number8"],
])("--game %j is %s", (typed, id) => {
  expect(flagsOf("--game", typed).game.id).toBe(id);
});

test("a log level may be in any case", () => {
  vi.stubEnv("LOG_LEVEL", "WARNING");
  expect(flagsOf().logLevel).toBe("warn");
});

test("an unknown game or level is answered with the choices", () => {
  expect(() => flagsOf("--game", "chess")).toThrow("are number-warmer, battlewords, number8.");
  expect(() => flagsOf("--log-level", "loud")).toThrow("info, warn, error");
});
