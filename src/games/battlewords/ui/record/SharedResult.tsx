import type { ReactNode } from "react";
import { ShareText } from "#web/share/Share.tsx";
import { tierOf } from "../../rules/score.ts";
import type { View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import { seedLink } from "../seed/link.ts";
import { marksOf, nameOfList } from "./marks.ts";
import type { GameResult } from "./results.ts";
import { silhouette } from "./silhouette.ts";

interface Props {
  readonly result: GameResult;
  readonly view: View;
}

/** The result with nothing in it that would spoil the board. Even an own list's title might. */
export function SharedResult({ result, view }: Props): ReactNode {
  const t = useText();
  const { list, score, took } = result;
  const lines = [
    t("record.end.heading", {
      marks: [nameOfList(list, t), ...marksOf(result, t)].join(" · "),
    }),
    t("record.end.line", {
      points: t("record.points", { count: score }),
      tier: t(`tier.${tierOf(score)}`),
      time: stopwatch(took),
    }),
    silhouette(view.slots),
    t("record.end.key"),
    seedLink(view.variant),
  ];
  return <ShareText text={lines.filter(Boolean).join("\n")} label={t("record.end.copy")} />;
}
