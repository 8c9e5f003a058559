import clsx from "clsx";
import type { ReactNode } from "react";
import { hasLaidDown } from "../../../rules/turn.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { stepOf } from "../own-turn.ts";
import { useTable } from "../table-context.ts";
import styles from "./Speech.module.css";
import { useSpeech } from "./useSpeech.ts";

/** Whatever one player says. */
export function Speech({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const { room, players } = useTable();
  const speech = useSpeech(player, room, players);
  return (
    <div aria-live="polite" className={styles.speech}>
      {speech && (
        <Bubble key={speech.id} speaker={player} picture={speech.picture}>
          {speech.words}
        </Bubble>
      )}
    </div>
  );
}

interface BubbleProps {
  readonly speaker: SeatedPlayer;
  readonly picture?: string;
  readonly children: string;
}

/** A speech bubble by a player's portrait. It moves clear of groups that the viewer may hit on. */
function Bubble({ speaker, picture, children }: BubbleProps): ReactNode {
  const t = useText();
  const { view } = useTable();
  const groupsNeeded = stepOf(view) !== "wait" && hasLaidDown(view, speaker.seat);
  const side = speaker.seat === view.seat ? styles.own : styles.theirs;
  return (
    <p className={clsx(styles.bubble, side)} data-clear-of-groups={groupsNeeded}>
      <Avatar character={speaker.character} className={styles.speaker} />
      <span className="for-screen-readers">{t("talk.says", { name: speaker.name })} </span>
      {picture && <img src={picture} alt="" className={styles.picture} />}
      <span>{children}</span>
    </p>
  );
}
