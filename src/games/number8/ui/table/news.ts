import type { Seat } from "#engine/game.ts";
import type { RoundEvent } from "../../rules/round.ts";
import { withoutUndone } from "../../rules/turn-log.ts";
import type { Text } from "../../text/text.ts";
import { cardName } from "../cards/names.ts";
import type { SeatedPlayer } from "../players.ts";

/** The latest turn in words, with whatever followed from it. It never names a secret card. */
export function latestNews(
  t: Text,
  events: readonly RoundEvent[],
  players: readonly SeatedPlayer[],
): string {
  const nameOf = (seat: Seat): string | undefined => players[seat]?.name;
  const start = events.findLastIndex(({ type }) => type === "drew" || type === "took");
  const turn = withoutUndone(events.slice(Math.max(0, start)));
  const hits = turn.filter(({ type }) => type === "hit");
  const deeds: string[] = [];
  const otherNews: string[] = [];

  for (const event of turn) {
    switch (event.type) {
      case "drew":
      case "laid":
        deeds.push(t(`news.${event.type}`));
        break;
      case "took":
        deeds.push(t("news.took", { card: cardName(t, event.card) }));
        break;
      case "hit":
        if (event !== hits[0]) break;
        deeds.push(t("news.hit", { card: cardName(t, event.card), count: hits.length }));
        break;
      case "threw":
        deeds.push(
          event.target === undefined
            ? t("news.threw", { card: cardName(t, event.card) })
            : t("news.threwSkip", { target: nameOf(event.target) }),
        );
        break;
      case "turned-up":
        otherNews.push(t("news.turnedUp", { card: cardName(t, event.card) }));
        break;
      case "skipped":
        otherNews.push(t("news.skipped", { name: nameOf(event.seat) }));
        break;
      case "refilled":
        otherNews.push(t("news.refilled"));
        break;
    }
  }
  const [first] = turn;
  if (first?.type !== "drew" && first?.type !== "took") return otherNews.join(" ");
  return [t("news.turn", { name: nameOf(first.seat), deeds: t.list(deeds) }), ...otherNews].join(
    " ",
  );
}
