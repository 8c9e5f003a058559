import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { Avatar } from "../Avatar.tsx";
import { DonutButton } from "../DonutButton.tsx";
import type { Sitter } from "../sitters.ts";
import { latestNews } from "../table/news.ts";
import { listOf, useText } from "../text.ts";
import styles from "./Results.module.css";
import { Standings } from "./Standings.tsx";

interface Props {
  readonly view: View;
  readonly stage: Exclude<Stage, { kind: "playing" }>;
  readonly sitters: readonly Sitter[];
  readonly onReady: () => void;
  readonly onAgain: () => void;
  readonly onNewGame: () => void;
}

/** The end of a round or of the game. It can be put aside for a last look at the table. */
export function Results({ view, stage, sitters, onReady, onAgain, onNewGame }: Props): ReactNode {
  const t = useText();
  const [aside, setAside] = useState(false);
  if (aside) return <DonutButton onClick={() => setAside(false)}>{t("results.show")}</DonutButton>;

  const { ending } = stage.summary;
  const name = "seat" in ending ? sitters[ending.seat]?.name : undefined;
  const how = t(`results.${ending.kind}`, { name });
  const standings = <Standings view={view} stage={stage} sitters={sitters} />;

  if (stage.kind === "summary") {
    const tied = sitters.filter(({ seat }) => view.tied.includes(seat)).map(({ name }) => name);
    return (
      <Dialog
        title={how}
        onDismiss={() => setAside(true)}
        actions={<DonutButton onClick={onReady}>{t("results.next")}</DonutButton>}
      >
        <p className={styles.note}>
          {tied.length > 0
            ? t("results.tie", { names: listOf(tied) })
            : latestNews(t, view.events, sitters)}
        </p>
        {standings}
      </Dialog>
    );
  }

  const winner = sitters[stage.winner];
  return (
    <Dialog
      title={t("results.wins", { name: winner?.name })}
      onDismiss={() => setAside(true)}
      actions={
        <>
          <Button onClick={onNewGame}>{t("results.changePlayers")}</Button>
          <DonutButton onClick={onAgain}>{t("results.again")}</DonutButton>
        </>
      }
    >
      <div className={styles.podium}>
        {winner && <Avatar character={winner.character} className={styles.winner} />}
        <p>{view.keepScore && view.tied.length === 0 ? t("results.lowest") : how}</p>
      </div>
      {standings}
    </Dialog>
  );
}
