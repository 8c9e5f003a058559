import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import type { Statistics } from "./statistics.ts";
import { Tallies } from "./Tallies.tsx";

/** Wins by level, by where the game was played, and by who shared the device. */
export function Wins({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const t = useText();
  const { byLevel, local, online, household } = statistics;
  const rows = [
    ...byLevel.map((row) => ({ ...row, name: t(`record.wins.${row.level}`) })),
    // Until somebody has played online, where games were played tells nothing.
    ...(online.games > 0
      ? [
          { ...local, name: t("record.wins.local") },
          { ...online, name: t("record.wins.online") },
        ]
      : []),
  ];
  return (
    <>
      {statistics.alone.games > 0 && <Tallies title={t("record.wins.title")} rows={rows} />}
      {household.length > 0 && <Tallies title={t("record.wins.household")} rows={household} />}
    </>
  );
}
