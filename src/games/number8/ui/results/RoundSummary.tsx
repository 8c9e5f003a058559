import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Stage } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { DonutButton } from "../DonutButton.tsx";
import type { Sitter } from "../sitters.ts";
import { listOf } from "../text.ts";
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
  return (
    <Dialog
      title={endingOf(t, stage.summary, sitters)}
      onDismiss={onLook}
      actions={<DonutButton onClick={onReady}>{t("next")}</DonutButton>}
    >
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
