import type { ReactNode } from "react";
import type { Statistics } from "./statistics.ts";
import { Tallies } from "./Tallies.tsx";
import { useRecordText } from "./text.ts";

/** Wins by level, by where the game was played, and by who shared the device. */
export function Wins({ statistics }: { readonly statistics: Statistics }): ReactNode {
  const t = useRecordText();
  const { byLevel, local, online, household } = statistics;
  const rows = [
    ...byLevel.map((row) => ({ ...row, name: t(`wins.${row.level}`) })),
    // Until somebody has played online, where games were played tells nothing.
    ...(online.games > 0
      ? [
          { ...local, name: t("wins.local") },
          { ...online, name: t("wins.online") },
        ]
      : []),
  ];
  return (
    <>
      {statistics.alone.games > 0 && <Tallies title={t("wins.title")} rows={rows} />}
      {household.length > 0 && <Tallies title={t("wins.household")} rows={household} />}
    </>
  );
}
