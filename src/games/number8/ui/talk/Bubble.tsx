import clsx from "clsx";
import type { ReactNode } from "react";
import { hasLaidDown } from "../../rules/turn.ts";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import type { SeatedPlayer } from "../players.ts";
import { useTable } from "../table/table-context.ts";
import { stepOf } from "../table/turn.ts";
import styles from "./Bubble.module.css";

interface Props {
  readonly speaker: SeatedPlayer;
  readonly picture?: string;
  readonly children: string;
}

/** A speech bubble by a player's portrait. It keeps off any groups that the viewer's turn may need. */
export function Bubble({ speaker, picture, children }: Props): ReactNode {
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
