import "@fontsource-variable/oxanium/wght.css";
import type { ReactNode } from "react";
import { Loading } from "#web/frame/Loading.tsx";
import { Play } from "./Play.tsx";
import { useText } from "./text/useText.ts";
import { ThemedPage } from "./themes/ThemedPage.tsx";
import { useSoloGame } from "./useSoloGame.ts";

export function BattleWords(): ReactNode {
  const t = useText();
  const { table, play, newGame } = useSoloGame();
  return (
    <ThemedPage title={t("title")}>
      {table ? <Play key={table.id} table={table} play={play} onNewGame={newGame} /> : <Loading />}
    </ThemedPage>
  );
}
