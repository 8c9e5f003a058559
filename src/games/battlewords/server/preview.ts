import type { Preview } from "#server/preview.ts";
import { parseDay } from "../contests/calendar.ts";
import { gameId } from "../contests/contest.ts";
import { parseGameId } from "../contests/game-id.ts";
import { stopwatch } from "../stopwatch.ts";
import { openChallenge } from "./challenges.ts";
import type { Office } from "./office.ts";

/** A chat app gives up on a slow page, and a player should not wait for a preview either. */
const PATIENCE = 1500;

/** Has no word, and no title of a list either, which could be one. */
export async function previewOf(office: Office, link: URL): Promise<Preview | undefined> {
  const [, game, page, date = ""] = link.pathname.split("/");
  if (game === "battlewords" && page === "daily") {
    const title = ["BattleWords daily puzzle", parseDay(date)].filter(Boolean).join(", ");
    return { title, description: "One board for everyone. Find its six hidden words." };
  }

  const id = gameId.safeParse(parseGameId(link.searchParams.get("game_id") ?? "")).data;
  if (!id || (game !== "" && game !== "battlewords")) return undefined;
  const found = await Promise.race([openChallenge(office, id), Bun.sleep(PATIENCE)]);
  if (!found?.ok) return undefined;
  const { target } = found.value;
  return {
    title: target
      ? `BattleWords challenge: can you beat ${target.score} in ${stopwatch(target.millis)}?`
      : "BattleWords challenge",
    description: "Find the six hidden words, and see where you rank.",
  };
}
