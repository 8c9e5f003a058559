import type { ReactNode } from "react";
import { ShareText } from "#web/share/ShareText.tsx";
import { tierOf } from "../../rules/score.ts";
import type { View } from "../../rules/view.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useMenuText } from "../menu/text.ts";
import { seedLink } from "../seed/link.ts";
import { useText } from "../text/useText.ts";
import { marksOf, nameOfList } from "./marks.ts";
import type { GameResult } from "./results.ts";
import { silhouette } from "./silhouette.ts";
import { useRecordText } from "./text.ts";

interface Props {
  readonly result: GameResult;
  readonly view: View;
}

/** The result with nothing in it that would spoil the board. Even an own list's title might. */
export function SharedResult({ result, view }: Props): ReactNode {
  const t = useRecordText();
  const menuText = useMenuText();
  const gameText = useText();
  const { list, score, took } = result;
  const lines = [
    t("end.heading", {
      marks: [nameOfList(list, menuText), ...marksOf(result, menuText)].join(" · "),
    }),
    t("end.line", {
      points: t("points", { count: score }),
      tier: gameText(`tier.${tierOf(score)}`),
      time: stopwatch(took),
    }),
    silhouette(view.slots),
    t("end.key"),
    seedLink(view.variant),
  ];
  return <ShareText text={lines.filter(Boolean).join("\n")} label={t("end.copy")} />;
}
