import { type ReactNode, useState } from "react";
import { useText } from "../../text/text.ts";
import { Figures } from "./Figures.tsx";
import { PastGames } from "./PastGames.tsx";
import { Picker } from "./Picker.tsx";
import { playersOf, statisticsOf } from "./players.ts";
import { counted } from "./ranking.ts";
import type { GameResult } from "./results.ts";
import { ScoreChart } from "./ScoreChart.tsx";

const CHARTED = 30;

/** One player's figures, chart and games, starting with whoever played last. */
export function PlayerHistory({ results }: { readonly results: readonly GameResult[] }): ReactNode {
  const t = useText();
  const [chosen, choose] = useState<string>();
  const players = playersOf(results);
  const player = players.find(({ id }) => id === chosen) ?? players[0];
  if (!player) return null;
  const latest = counted(player.games).slice(0, CHARTED);
  return (
    <>
      <Picker
        label={t("record.filter.player")}
        options={players.map(({ id, name }) => ({
          value: id,
          label: name ?? t("record.anonymous"),
        }))}
        value={player.id}
        onChange={choose}
      />
      <Figures {...statisticsOf(player.games)} />
      {latest.length > 0 && <ScoreChart scores={latest.map(({ score }) => score).reverse()} />}
      <PastGames key={player.id} games={player.games} />
    </>
  );
}
