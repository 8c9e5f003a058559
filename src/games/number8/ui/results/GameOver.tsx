import type { ReactNode } from "react";
import type { Result } from "#engine/result.ts";
import { useRequest } from "#web/state/useRequest.ts";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { WOOHOO_ANIMATION } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { CheckButton } from "../check/CheckButton.tsx";
import type { SeatedPlayer } from "../players.ts";
import type { Reviewed } from "../review/Review.tsx";
import { ReviewButton } from "../review/ReviewButton.tsx";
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
      picture={<img src={WOOHOO_ANIMATION} alt="" />}
      title={
        <>
          {winner && <Avatar character={winner.character} className={styles.winner} />}
          <span className={styles.wins} style={{ "--letters": winner?.name.length }}>
            {t("results.wins", { name: winner?.name })}
          </span>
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

/** The two ways to go over a finished game. */
export function LookBack(game: Reviewed): ReactNode {
  return (
    <div className={styles.lookBack}>
      <CheckButton {...game} />
      <ReviewButton {...game} />
    </div>
  );
}
