import { Argument, Option, program } from "commander";
import { LANGUAGES } from "#engine/language.ts";
import { benchBattleWords } from "./battlewords.ts";
import { benchLeaderboards } from "./leaderboards.ts";
import { benchLuck } from "./luck/bench.ts";
import { benchNumber8 } from "./number8/bench.ts";
import { benchNumber8Review } from "./number8-review.ts";
import { benchPages, GAMES, type PagesFlags } from "./pages/bench.ts";
import type { Report } from "./report.ts";
import { benchServer, PARTS, type Part } from "./server/bench.ts";
import { benchSparky } from "./sparky/bench.ts";
import { benchTour } from "./tour/bench.ts";

interface Flags extends PagesFlags {
  readonly json?: boolean;
  readonly part?: Part[];
}

const BENCHMARKS: Record<string, (flags: Flags) => Promise<Report>> = {
  battlewords: benchBattleWords,
  leaderboards: benchLeaderboards,
  luck: benchLuck,
  number8: benchNumber8,
  "number8-review": benchNumber8Review,
  pages: benchPages,
  server: ({ part }) => benchServer(part),
  sparky: benchSparky,
  tour: benchTour,
};

await program
  .name("npm run bench --")
  .addArgument(new Argument("<name>", "what to measure").choices(Object.keys(BENCHMARKS)))
  .addOption(new Option("--game <game>", "for pages: measure only this game").choices(GAMES))
  .option("--route <routes...>", "for pages: measure only these, such as battlewords/daily")
  .addOption(new Option("--language <languages...>", "for pages: only these").choices(LANGUAGES))
  .option("--visits <count>", "for pages: how many for each route and language", Number, 3)
  .addOption(new Option("--part <parts...>", "for server: measure only these").choices(PARTS))
  .option("--json", "end with the figures as one line of JSON")
  .action(async (name: string, flags: Flags) => {
    const report = await BENCHMARKS[name]?.(flags);
    console.table(report?.rows);
    if (flags.json) console.log(JSON.stringify(report?.figures));
  })
  .parseAsync();
