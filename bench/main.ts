import { Argument, Option, program } from "commander";
import { benchLeaderboards } from "./leaderboards/bench.ts";
import { benchNumber8 } from "./number8/bench.ts";
import { benchPages, GAMES } from "./pages/bench.ts";
import type { Report } from "./report.ts";
import { benchSparky } from "./sparky/bench.ts";

const BENCHMARKS: Record<string, (game?: string) => Promise<Report>> = {
  leaderboards: benchLeaderboards,
  number8: benchNumber8,
  pages: benchPages,
  sparky: benchSparky,
};

await program
  .name("npm run bench --")
  .addArgument(new Argument("<name>", "what to measure").choices(Object.keys(BENCHMARKS)))
  .addOption(new Option("--game <game>", "for pages: measure only this game").choices(GAMES))
  .option("--json", "end with the figures as one line of JSON")
  .action(async (name: string, { json, game }: { json?: boolean; game?: string }) => {
    const report = await BENCHMARKS[name]?.(game);
    console.table(report?.rows);
    if (json) console.log(JSON.stringify(report?.figures));
  })
  .parseAsync();
