import type { ReactNode } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { useText } from "../../../text/text.ts";
import type { SeatedPlayer } from "../../players.ts";
import { useSpeech } from "../../table/mats/useSpeech.ts";
import styles from "./Bubble.module.css";

interface Props {
  readonly room: Snapshot;
  readonly players: readonly SeatedPlayer[];
  readonly player: SeatedPlayer;
}

/** A reaction or a bot's remark, over the speaker's name. */
export function Bubble({ room, players, player }: Props): ReactNode {
  const t = useText();
  const speech = useSpeech(player, room, players);
  return (
    <div aria-live="polite" className={styles.speech}>
      {speech && (
        <p key={speech.id} className={styles.bubble} data-reaction={speech.picture !== undefined}>
          <span className="for-screen-readers">{t("talk.says", { name: player.name })} </span>
          {speech.picture && <img src={speech.picture} alt="" />}
          {speech.words}
        </p>
      )}
    </div>
  );
}
