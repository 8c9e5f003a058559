import { useRef } from "react";
import { tidyName } from "#engine/name.ts";
import type { RoomPlan } from "#engine/room/record.ts";
import { usePlayerName } from "#web/saved/player-name.ts";
import { useSetting } from "#web/saved/setting.ts";
import type { HouseOptions, Options } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { useLists } from "../phases/lists.ts";
import { botLevel, twistsWanted } from "../settings.ts";
import {
  type Entrant,
  firstLineUp,
  type LineUp,
  type Mode,
  type Problem,
  planRoom,
  problemWith,
  savedLineUps,
  withOwnName,
} from "./line-up.ts";

export type OnDeal = (plan: RoomPlan<Options>) => void;

interface NextGame {
  /** As the form shows it, with blank names left blank. */
  readonly lineUp: LineUp;
  readonly house: HouseOptions;
  readonly problem: Problem | undefined;
  readonly defaultName: (entrant: Entrant, seat: number) => string;
  /** Deals once, however often it is called. */
  readonly deal: () => void;
}

/** The game that a mode's form would deal, as the player last left it. */
export function useNextGame(mode: Mode, onDeal: OnDeal): NextGame {
  const t = useText();
  const [saved] = useSetting(savedLineUps[mode]);
  const lineUp = withOwnName(saved ?? firstLineUp(mode), usePlayerName());
  const house = useHouseRules();
  const dealt = useRef(false);

  const defaultName = ({ kind, character }: Entrant, seat: number): string =>
    kind === "bot" ? t(`theme.cast.${character}`) : t("setup.player", { number: seat + 1 });
  const entrants = lineUp.entrants.map((each, seat) => ({
    ...each,
    name: tidyName(each.name) || defaultName(each, seat),
  }));

  function deal(): void {
    // Saving can be slow, and a second press meanwhile would deal a second game.
    if (dealt.current) return;
    dealt.current = true;
    onDeal(planRoom({ ...lineUp, entrants }, botLevel.get(), house));
  }

  return { lineUp, house, problem: problemWith(entrants), defaultName, deal };
}

/** The next game's phases and Springfield Events. Defaults are left out. */
export function useHouseRules(): HouseOptions {
  const { name, phases } = useLists().chosen;
  const [twists] = useSetting(twistsWanted);
  return { ...(name !== "standard" && { phases }), ...(twists && { twists }) };
}
