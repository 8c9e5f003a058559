import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { figureArt } from "../../theme/art.ts";
import { DonutButton } from "../DonutButton.tsx";
import dialog from "../dialog.module.css";
import { RulesButton } from "../RulesButton.tsx";
import type { Sitter } from "../sitters.ts";
import { listOf } from "../text.ts";
import styles from "./RoundSummary.module.css";
import { Standings } from "./Standings.tsx";
import { endingOf, useResultsText } from "./text.ts";

interface Props {
  readonly view: View;
  readonly stage: Extract<Stage, { kind: "summary" }>;
  readonly sitters: readonly Sitter[];
  readonly held: readonly Seat[];
  readonly onReady: () => void;
  readonly onLook: () => void;
}

export function RoundSummary({ view, stage, sitters, held, onReady, onLook }: Props): ReactNode {
  const t = useResultsText();
  const tied = sitters.filter(({ seat }) => view.tied.includes(seat)).map(({ name }) => name);
  const ready = held.every((seat) => stage.ready.includes(seat));
  const awaited = sitters.filter(({ seat }) => !stage.ready.includes(seat)).map(({ name }) => name);
  const { ending } = stage.summary;
  const out = "seat" in ending ? sitters[ending.seat] : undefined;
  return (
    <Dialog
      title={endingOf(t, stage.summary, sitters)}
      className={dialog.roomy}
      onDismiss={onLook}
      actions={
        <div className={styles.actions}>
          <RulesButton house={view} />
          <DonutButton aria-live="polite" aria-disabled={ready} onClick={onReady}>
            {ready ? t("waiting", { names: listOf(awaited) }) : t("next")}
          </DonutButton>
        </div>
      }
    >
      {out && (
        <div className={styles.bow}>
          <img src={figureArt(out.character)} alt="" />
        </div>
      )}
      {tied.length > 0 && <p>{t("tie", { names: listOf(tied) })}</p>}
      <Standings
        view={view}
        stage={stage}
        sitters={sitters}
        previewFor={tied.length > 0 ? view.tied : held}
      />
    </Dialog>
  );
}
