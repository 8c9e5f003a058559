import "@fontsource-variable/oxanium/wght.css";
import type { ReactNode } from "react";
import { Loading } from "#web/frame/Loading.tsx";
import { Page } from "#web/frame/Page.tsx";
import styles from "./BattleWords.module.css";
import { Ocean } from "./ocean/Ocean.tsx";
import { Play } from "./Play.tsx";
import { useText } from "./text/useText.ts";
import { useSoloGame } from "./useSoloGame.ts";

export function BattleWords(): ReactNode {
  const t = useText();
  const { table, play, newGame } = useSoloGame();
  return (
    <Page title={t("title")} colour="#050f26" className={styles.page}>
      <Ocean />
      {table ? <Play key={table.id} table={table} play={play} onNewGame={newGame} /> : <Loading />}
    </Page>
  );
}
