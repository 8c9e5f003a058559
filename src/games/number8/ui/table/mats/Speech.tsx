import type { ReactNode } from "react";
import { Notice } from "#web/controls/Notice.tsx";
import { hasLaidDown } from "../../../rules/turn.ts";
import { useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { stepOf } from "../own-turn.ts";
import { useTable } from "../table-context.ts";
import styles from "./Speech.module.css";
import { useSpeech } from "./useSpeech.ts";

/**
 * Whatever one player says, in a bubble at their seat. The viewer has no such bubble, and on a phone
 * it would cover groups that the viewer may hit on, so then the words are shown as a notice.
 */
export function Speech({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { view, room, players } = useTable();
  const speech = useSpeech(player, room, players);
  const isOwn = player.seat === view.seat;
  const groupsNeeded = stepOf(view) !== "wait" && hasLaidDown(view, player.seat);
  const picture = speech?.picture && <img src={speech.picture} alt="" className={styles.picture} />;
  return (
    <div aria-live="polite" className={isOwn ? "for-screen-readers" : styles.speech}>
      {speech && (
        <p key={speech.id} className={styles.bubble} data-groups-needed={groupsNeeded}>
          <span className="for-screen-readers">{t("talk.says", { name: player.name })} </span>
          {picture}
          <span>{speech.words}</span>
        </p>
      )}
      {speech && (isOwn || groupsNeeded) && (
        <Notice behindDialogs>
          <p aria-hidden className={styles.aside} data-own={isOwn} data-words={speech.words}>
            <Avatar character={player.character} />
            {picture}
          </p>
        </Notice>
      )}
    </div>
  );
}
