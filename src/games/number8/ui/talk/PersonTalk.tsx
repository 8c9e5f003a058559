import type { ReactNode } from "react";
import type { PublicPerson } from "#engine/room/snapshot.ts";
import { REACTIONS } from "../../reactions.ts";
import { useText } from "../../text/text.ts";
import { reactionArt } from "../../theme/art.ts";
import type { SeatedPlayer } from "../players.ts";
import { Bubble } from "./Bubble.tsx";
import { useJustSaid } from "./useJustSaid.ts";

interface Props {
  readonly player: SeatedPlayer;
  readonly reaction: PublicPerson["reaction"];
}

/** How one person has just reacted. */
export function PersonTalk({ player, reaction }: Props): ReactNode {
  const t = useText();
  const heard = useJustSaid(reaction?.at, reaction?.code);
  const code = REACTIONS.find((known) => known === heard?.words);
  if (!heard || !code) return null;
  return (
    <Bubble key={heard.id} speaker={player} picture={reactionArt(code)}>
      {t(`talk.reaction.${code}`)}
    </Bubble>
  );
}
