import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { type LevelWithSilent, levels } from "pino";
import type { GameLabel } from "#engine/game.ts";
import { version } from "../../../package.json";
import { LABELS } from "./served-games.ts";

export interface Flags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly game?: GameLabel;
  readonly logLevel?: LevelWithSilent;
  readonly metricsPort?: number;
  readonly metricsHost?: string;
}

export const EVERY_ADDRESS = "0.0.0.0";
export const LOOPBACK = "127.0.0.1";
const GAME_IDS = LABELS.map(({ id }) => id).join(", ");
const LOG_LEVELS = [...Object.keys(levels.values), "silent"] as LevelWithSilent[];
const DEFAULTS: Flags = { port: 8108, host: LOOPBACK, data: join(homedir(), ".rumpus") };

export function makeCommand(serve: (flags: Flags) => Promise<void>): Command {
  return new Command("rumpus")
    .description("Serves Number Warmer, BattleWords and Number 8.")
    .version(version)
    .addOption(
      new Option("-p, --port <number>", "port to listen on, or 0 for any free one")
        .env("PORT")
        .default(DEFAULTS.port)
        .argParser(unlessBlank(parsePort)),
    )
    .addOption(
      new Option("--host [address]", "serve the home network, or listen on one address")
        .env("HOST")
        .default(DEFAULTS.host, "this computer only")
        .preset(EVERY_ADDRESS)
        .argParser(unlessBlank((address) => address)),
    )
    .addOption(
      new Option("-d, --data <folder>", "where games are kept")
        .env("RUMPUS_DATA")
        .default(DEFAULTS.data, "~/.rumpus")
        .argParser(unlessBlank(parseFolder)),
    )
    .addOption(
      new Option("--database-url <url>", "keep games in PostgreSQL, which servers can share")
        .env("DATABASE_URL")
        .argParser((url) => url.trim()),
    )
    .addOption(
      new Option("--game <name>", `serve one game at the root: ${GAME_IDS}`)
        .env("RUMPUS_GAME")
        .argParser(unlessBlank(parseGame)),
    )
    .addOption(
      new Option(
        "--log-level <level>",
        "the least that is logged (default: info; in a terminal, warn)",
      )
        .env("LOG_LEVEL")
        .argParser(unlessBlank(parseLogLevel)),
    )
    .addOption(
      new Option("--metrics-port <number>", "serve Prometheus metrics on this port")
        .env("METRICS_PORT")
        .argParser(unlessBlank(parsePort)),
    )
    .addOption(
      new Option("--metrics-host <address>", "where metrics listen (default: this computer only)")
        .env("METRICS_HOST")
        .argParser(unlessBlank((address) => address)),
    )
    .addHelpText("after", "\nSettings are also read from a .env file in the current folder.")
    .showHelpAfterError("Try rumpus --help.")
    .action((flags: Flags) => serve(withoutBlanks(flags)));
}

/** A setting left blank, as `PORT=` in a `.env` file, keeps its default. */
function unlessBlank<Value>(parse: (text: string) => Value): (text: string, was: Value) => Value {
  return (text, was) => (text.trim() === "" ? was : parse(text.trim()));
}

/** Removes blank settings that have no default, which Commander reports as "". */
function withoutBlanks(flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== "")) as Flags;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function parseGame(text: string): GameLabel {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s\p{P}]/gu, "");
  const game = LABELS.find(({ id }) => bare(id) === bare(text).replace("eight", "8"));
  if (game) return game;
  throw new InvalidArgumentError(`The games are ${GAME_IDS}.`);
}

function parseLogLevel(text: string): LevelWithSilent {
  const level = LOG_LEVELS.find((name) => name === text.toLowerCase().replace("warning", "warn"));
  if (level) return level;
  throw new InvalidArgumentError(`The levels are ${LOG_LEVELS.join(", ")}.`);
}

function parseFolder(text: string): string {
  return resolve(expandHome(text));
}

/** Expands a leading `~`, which no shell does for a path in `.env` or one typed on Windows. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir());
}
