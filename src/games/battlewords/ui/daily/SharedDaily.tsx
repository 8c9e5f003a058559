import type { ReactNode } from "react";
import { ShareText } from "#web/share/ShareText.tsx";
import { useLanguage } from "#web/text/language.ts";
import type { Day } from "../../contests/calendar.ts";
import { withLanguage } from "../../contests/language-query.ts";
import { tierOf } from "../../rules/score.ts";
import type { View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { pathOf } from "../contest/address.ts";
import { useContestText } from "../contest/text.ts";
import { useElapsed } from "../deck/useElapsed.ts";
import { silhouette } from "../record/silhouette.ts";
import { useRecordText } from "../record/text.ts";
import { useText } from "../text/useText.ts";
import { useDailyText } from "./text.ts";
import { useDates } from "./useDates.ts";
import { useStreak } from "./useStreak.ts";

interface Props {
  readonly date: Day;
  readonly view: View;
  readonly isUnranked: boolean;
}

/** Its reader has the same board to play, so it has no word, letter, direction or position. */
export function SharedDaily({ date, view, isUnranked }: Props): ReactNode {
  const t = useDailyText();
  const gameText = useText();
  const recordText = useRecordText();
  const contestText = useContestText();
  const language = useLanguage();
  const write = useDates("medium");
  const took = useElapsed(view.clock);
  const { current } = useStreak();
  const lines = [
    recordText("end.heading", { marks: t("label", { date: write(date) }) }),
    recordText("end.line", {
      points: recordText("points", { count: view.score }),
      tier: gameText(`tier.${tierOf(view.score)}`),
      time: stopwatch(took),
    }),
    silhouette(view.slots),
    recordText("end.key"),
    isUnranked ? contestText("unranked.tag") : current > 1 && t("streak.days", { count: current }),
    withLanguage(language, location.origin + pathOf({ kind: "daily", date })),
  ];
  return <ShareText text={lines.filter(Boolean).join("\n")} label={recordText("end.copy")} />;
}
