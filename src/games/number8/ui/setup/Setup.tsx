import { type ReactNode, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useText } from "../../text/text.ts";
import { DonutButton } from "../ThemedButton.tsx";
import { Entrants } from "./Entrants.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { LevelChoice } from "./LevelChoice.tsx";
import { type Mode, savedLineUps } from "./line-up.ts";
import { type OnDeal, useNextGame } from "./next-game.ts";
import { ErrorMessage, SetupActions, SetupBoard, SetupControls } from "./SetupBoard.tsx";

interface Props {
  readonly mode: Mode;
  /** There is an unfinished game, which a new deal would replace. */
  readonly replacesGame: boolean;
  readonly onDeal: OnDeal;
}

export function Setup({ mode, replacesGame, onDeal }: Props): ReactNode {
  const t = useText();
  const { lineUp, house, problem, defaultName, deal } = useNextGame(mode, onDeal);
  const [confirming, setConfirming] = useState(false);
  const { entrants, keepScore } = lineUp;
  const save = savedLineUps[mode].set;

  return (
    <SetupBoard title={t(`menu.${mode}`)} house={house}>
      <Entrants
        entrants={entrants}
        defaultName={defaultName}
        onChange={(changed) => save({ ...lineUp, entrants: changed })}
      />
      <SetupControls>
        {entrants.some(({ kind }) => kind === "bot") && <LevelChoice />}
        <HouseRules
          keepScore={keepScore}
          onKeepScore={(checked) => save({ ...lineUp, keepScore: checked })}
        />
        <ErrorMessage>{problem && t(`setup.${problem.kind}`, problem)}</ErrorMessage>
        <SetupActions>
          <DonutButton
            aria-disabled={problem !== undefined}
            onClick={() => !problem && (replacesGame ? setConfirming(true) : deal())}
          >
            {t("setup.deal")}
          </DonutButton>
        </SetupActions>
      </SetupControls>
      {confirming && (
        <Confirm
          title={t("setup.replace.title")}
          body={t("setup.replace.body")}
          confirm={t("setup.replace.confirm")}
          cancel={t("setup.replace.cancel")}
          onConfirm={deal}
          onCancel={() => setConfirming(false)}
        />
      )}
    </SetupBoard>
  );
}
