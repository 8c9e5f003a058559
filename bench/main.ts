import { Argument, Option, program } from "commander";
import { benchBattleWords } from "./battlewords.ts";
import { benchLeaderboards } from "./leaderboards.ts";
import { benchLuck } from "./luck/bench.ts";
import { benchNumber8 } from "./number8/bench.ts";
import { benchNumber8Review } from "./number8-review.ts";
import { benchPages, GAMES } from "./pages/bench.ts";
import type { Report } from "./report.ts";
import { benchServer, PARTS, type Part } from "./server/bench.ts";
import { benchSparky } from "./sparky/bench.ts";
import { benchTour } from "./tour/bench.ts";

interface Flags {
  readonly json?: boolean;
  readonly game?: string;
  readonly part?: Part[];
}

const BENCHMARKS: Record<string, (flags: Flags) => Promise<Report>> = {
  battlewords: benchBattleWords,
  leaderboards: benchLeaderboards,
  luck: benchLuck,
  number8: benchNumber8,
  "number8-review": benchNumber8Review,
  pages: ({ game }) => benchPages(game),
  server: ({ part }) => benchServer(part),
  sparky: benchSparky,
  tour: benchTour,
};

await program
  .name("npm run bench --")
  .addArgument(new Argument("<name>", "what to measure").choices(Object.keys(BENCHMARKS)))
  .addOption(new Option("--game <game>", "for pages: measure only this game").choices(GAMES))
  .addOption(new Option("--part <parts...>", "for server: measure only these").choices(PARTS))
  .option("--json", "end with the figures as one line of JSON")
  .action(async (name: string, flags: Flags) => {
    const report = await BENCHMARKS[name]?.(flags);
    console.table(report?.rows);
    if (flags.json) console.log(JSON.stringify(report?.figures));
  })
  .parseAsync();
