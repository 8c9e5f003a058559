import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";

export interface Flags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
}

export const EVERY_ADDRESS = "0.0.0.0";
const DEFAULTS: Flags = { port: 8108, host: "127.0.0.1", data: join(homedir(), ".rumpus") };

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
    .addHelpText("after", "\nSettings are also read from a .env file in the current folder.")
    .showHelpAfterError("Try rumpus --help.")
    .action((flags: Flags) => serve(flags));
}

/** A setting left blank, as `PORT=` in a `.env` file, keeps its default. */
function unlessBlank<Value>(parse: (text: string) => Value): (text: string, was: Value) => Value {
  return (text, was) => (text.trim() === "" ? was : parse(text.trim()));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

/** No shell has expanded a `~` that comes from a `.env` file. */
function parseFolder(text: string): string {
  return resolve(text.replace(/^~(?=$|[\\/])/, homedir()));
}
