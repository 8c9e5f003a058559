import { type ReactNode, useRef, useState } from "react";
import { tidyName } from "#engine/name.ts";
import type { RoomPlan } from "#engine/room/record.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { usePlayerName } from "#web/saved/player-name.ts";
import { useSetting } from "#web/saved/setting.ts";
import type { Options } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { botLevel } from "../settings.ts";
import { DonutButton } from "../ThemedButton.tsx";
import { Entrants } from "./Entrants.tsx";
import { HouseRules, useHouseRules } from "./HouseRules.tsx";
import { LevelChoice } from "./LevelChoice.tsx";
import {
  type Entrant,
  firstLineUp,
  type Mode,
  planRoom,
  problemWith,
  savedLineUps,
  withOwnName,
} from "./line-up.ts";
import { ErrorMessage, SetupBoard, SetupControls } from "./SetupBoard.tsx";

interface Props {
  readonly mode: Mode;
  /** There is an unfinished game, which a new deal would replace. */
  readonly replacesGame: boolean;
  readonly onDeal: (plan: RoomPlan<Options>) => void;
}

export function Setup({ mode, replacesGame, onDeal }: Props): ReactNode {
  const t = useText();
  const [saved, save] = useSetting(savedLineUps[mode]);
  const dealt = useRef(false);
  const [confirming, setConfirming] = useState(false);
  const lineUp = withOwnName(saved ?? firstLineUp(mode), usePlayerName());
  const { entrants, keepScore } = lineUp;
  const house = useHouseRules();

  const defaultName = ({ kind, character }: Entrant, seat: number): string =>
    kind === "bot" ? t(`theme.cast.${character}`) : t("setup.player", { number: seat + 1 });
  const named = entrants.map((each, seat) => ({
    ...each,
    name: tidyName(each.name) || defaultName(each, seat),
  }));
  const problem = problemWith(named);

  function deal(): void {
    // Saving can be slow, and a second press meanwhile would deal a second game.
    if (dealt.current) return;
    dealt.current = true;
    onDeal(planRoom({ entrants: named, keepScore }, botLevel.get(), house));
  }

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
        <DonutButton
          aria-disabled={problem !== undefined}
          onClick={() => !problem && (replacesGame ? setConfirming(true) : deal())}
        >
          {t("setup.deal")}
        </DonutButton>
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
