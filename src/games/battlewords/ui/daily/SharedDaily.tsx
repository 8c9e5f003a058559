import type { ReactNode } from "react";
import { ShareText } from "#web/share/Share.tsx";
import { useLanguage } from "#web/text/language.ts";
import type { Day } from "../../contests/calendar.ts";
import { withLanguage } from "../../contests/language-query.ts";
import { tierOf } from "../../rules/score.ts";
import type { View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import { useElapsed } from "../clock.tsx";
import { pathOf } from "../contest/address.ts";
import { spoilerFreeWords } from "../record/result-text.ts";
import { useDates } from "./useDates.ts";
import { useStreak } from "./useStreak.ts";

interface Props {
  readonly date: Day;
  readonly view: View;
  readonly isUnranked: boolean;
}

/** Its reader has the same board to play, so it has no word, letter, direction or position. */
export function SharedDaily({ date, view, isUnranked }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  const write = useDates("medium");
  const took = useElapsed(view.clock);
  const { current } = useStreak();
  const lines = [
    t("record.end.heading", { marks: t("daily.label", { date: write(date) }) }),
    t("record.end.line", {
      points: t("record.points", { count: view.score }),
      tier: t(`tier.${tierOf(view.score)}`),
      time: stopwatch(took),
    }),
    spoilerFreeWords(view.slots),
    t("record.end.key"),
    isUnranked
      ? t("contest.unranked.tag")
      : current > 1 && t("daily.streak.days", { count: current }),
    withLanguage(language, location.origin + pathOf({ kind: "daily", date })),
  ];
  return <ShareText text={lines.filter(Boolean).join("\n")} label={t("record.end.copy")} />;
}
