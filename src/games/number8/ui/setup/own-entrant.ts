import { tidyName } from "#engine/name.ts";
import { usePlayerName } from "#web/saved/player-name.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useText } from "../../text/text.ts";
import { type Entrant, firstLineUp, savedLineUps, withOwnName } from "./line-up.ts";

export type OwnEntrant = Omit<Entrant, "kind">;

/** The player's name and picture as the Single Player form has them, for games that have no form. */
export function useOwnEntrant(): OwnEntrant {
  const t = useText();
  const [saved] = useSetting(savedLineUps.single);
  const { entrants } = withOwnName(saved ?? firstLineUp("single"), usePlayerName());
  const { name = "", character = "lisa" } = entrants.find(({ kind }) => kind === "person") ?? {};
  return { name: tidyName(name) || t("setup.player", { number: 1 }), character };
}
