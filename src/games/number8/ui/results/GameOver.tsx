import { type ReactNode, useState } from "react";
import type { Result } from "#engine/result.ts";
import type { PublicPlace, TableSnapshot } from "#engine/room/snapshot.ts";
import { useRequest } from "#web/state/useRequest.ts";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { WOOHOO_ANIMATION } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import type { JournalLoader } from "../check/CheckGame.tsx";
import { FairDeal } from "../check/FairDeal.tsx";
import { CheckGame } from "../lazy.ts";
import type { SeatedPlayer } from "../players.ts";
import { ErrorMessage } from "../setup/SetupBoard.tsx";
import { DonutButton, ThemedButton } from "../ThemedButton.tsx";
import { EndingScene } from "./EndingScene.tsx";
import styles from "./GameOver.module.css";
import { endingHeadline, Standings } from "./Standings.tsx";

interface Props {
  readonly view: View;
  readonly stage: Extract<Stage, { kind: "over" }>;
  readonly players: readonly SeatedPlayer[];
  readonly onAgain: () => Promise<Result<void>>;
  readonly onLook: () => void;
  readonly onLeave: () => void;
  /** Drawn under the standings. */
  readonly children: ReactNode;
}

export function GameOver(props: Props): ReactNode {
  const { view, stage, players, onAgain, onLook, onLeave, children } = props;
  const t = useText();
  const winner = players[stage.winner];
  const onPoints = view.keepScore && view.tied.length === 0;
  const { refusal, send: askAgain } = useRequest(onAgain);

  return (
    <EndingScene
      view={view}
      background="moes-tavern"
      picture={WOOHOO_ANIMATION}
      title={
        <>
          {winner && <Avatar character={winner.character} className={styles.winner} />}
          {t("results.wins", { name: winner?.name })}
        </>
      }
      caption={onPoints ? t("results.lowest") : endingHeadline(t, stage.summary, players)}
      onLook={onLook}
      actions={
        <>
          <ThemedButton look="can" onClick={onLeave}>
            {t("results.mainMenu")}
          </ThemedButton>
          <DonutButton onClick={() => askAgain()}>{t("results.again")}</DonutButton>
        </>
      }
    >
      <Standings view={view} stage={stage} players={players} />
      {children}
      <ErrorMessage>{refusal && t.refusal(refusal)}</ErrorMessage>
    </EndingScene>
  );
}

interface ProofProps {
  readonly table: TableSnapshot<View>;
  readonly places: readonly PublicPlace[];
  readonly journal: JournalLoader;
}

/** A finished game's seed, and the way to check the game against it. */
export function Proof({ table: { seedHash, view }, places, journal }: ProofProps): ReactNode {
  const t = useText();
  const [checking, setChecking] = useState(false);
  return (
    <>
      <div className={styles.proof}>
        <details>
          <summary>{t("results.seed")}</summary>
          <FairDeal seedHash={seedHash} seed={view.seed} />
        </details>
        <ThemedButton look="ticket" aria-haspopup="dialog" onClick={() => setChecking(true)}>
          {t("results.check")}
        </ThemedButton>
      </div>
      {checking && (
        <CheckGame
          journal={journal}
          seedHash={seedHash}
          view={view}
          places={places}
          onClose={() => setChecking(false)}
        />
      )}
    </>
  );
}
