import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { accept, type Result } from "#engine/result.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useRequest } from "#web/state/useRequest.ts";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { figureArt } from "../../theme/art.ts";
import dialog from "../dialog.module.css";
import type { SeatedPlayer } from "../players.ts";
import { RulesButton } from "../Rules.tsx";
import { ErrorMessage } from "../setup/SetupBoard.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import styles from "./RoundSummary.module.css";
import { endingHeadline, Standings } from "./Standings.tsx";

interface Props {
  readonly view: View;
  readonly stage: Extract<Stage, { kind: "summary" }>;
  readonly players: readonly SeatedPlayer[];
  readonly held: readonly Seat[];
  readonly onReady: (seat: Seat) => Promise<Result<void>>;
  readonly onLook: () => void;
  /** The button that reviews the round, where there is one. */
  readonly review?: ReactNode;
}

export function RoundSummary(props: Props): ReactNode {
  const { view, stage, players, held, onReady, onLook, review } = props;
  const t = useText();
  const tied = players.filter(({ seat }) => view.tied.includes(seat)).map(({ name }) => name);
  const ready = held.every((seat) => stage.ready.includes(seat));
  const awaited = players.filter(({ seat }) => !stage.ready.includes(seat)).map(({ name }) => name);
  const { ending } = stage.summary;
  const out = "seat" in ending ? players[ending.seat] : undefined;
  const { refusal, send } = useRequest(sayReady);

  async function sayReady(): Promise<Result<void>> {
    const answers = await Promise.all(
      held.filter((seat) => !stage.ready.includes(seat)).map(onReady),
    );
    return answers.find((answer) => !answer.ok) ?? accept(undefined);
  }

  return (
    <Dialog
      title={endingHeadline(t, stage.summary, players)}
      className={dialog.roomy}
      onDismiss={onLook}
      actions={
        <div className={styles.actions}>
          <RulesButton house={view} />
          {review}
          <DonutButton aria-live="polite" aria-disabled={ready} onClick={send}>
            {ready ? t("results.waiting", { names: t.list(awaited) }) : t("results.next")}
          </DonutButton>
        </div>
      }
    >
      {refusal && !ready && <ErrorMessage>{t.refusal(refusal)}</ErrorMessage>}
      {out && (
        <div className={styles.wentOut}>
          <img src={figureArt(out.character)} alt="" />
        </div>
      )}
      {tied.length > 0 && <p>{t("results.tie", { names: t.list(tied) })}</p>}
      <Standings
        view={view}
        stage={stage}
        players={players}
        previewFor={tied.length > 0 ? view.tied : held}
      />
    </Dialog>
  );
}
