import { sparkyAt } from "#games/number-warmer/bots/sparky.ts";
import { LEVELS } from "#games/number-warmer/opponents.ts";
import { percent, type Report } from "../report.ts";
import { PLAYERS } from "./players.ts";
import { searchEveryPosition } from "./search.ts";
import { playSeries, type Series } from "./series.ts";

const GAMES = 2000;
const LARGEST_RANGE = 13;

export async function benchSparky(): Promise<Report> {
  const rows: Report["rows"] = {};
  const series = [];
  for (const game of ["plain", "tricky"]) {
    for (const [against, player] of Object.entries(PLAYERS)) {
      for (const level of LEVELS) {
        const played = await playSeries([sparkyAt(level), player], game === "tricky", GAMES);
        const target = level === "hard" && game === "plain" ? "50% or more" : "";
        rows[`${game}: ${level} against ${against}`] = { measured: describe(played), target };
        series.push({ game, level, against, ...played });
      }
    }
  }

  const searches = [];
  for (let size = 1; size <= LARGEST_RANGE; size++) {
    const found = await searchEveryPosition(size, (range) => sparkyAt("hard", range));
    rows[`every position of 1 to ${size}`] = {
      measured: `${found.positions} positions, ${found.giveaways} giveaways, ${found.exceptions} exceptions to ⌈n/2⌉`,
      target: "none of either",
    };
    searches.push({ size, ...found });
  }
  return { rows, figures: { series, searches } };
}

function describe({ rate, margin, draws, meanGuesses, mostGuesses }: Series): string {
  const length = `${meanGuesses.toFixed(1)} guesses, at most ${mostGuesses}`;
  return `${percent(rate)} ± ${percent(margin)}; ${length}; ${draws} draws`;
}
