// The score against a rival, where the player meets them.

import type { ReactNode } from "react";
import { type Text, useText } from "../../text/text.ts";
import styles from "./Lead.module.css";
import type { Rival } from "./played-games.ts";
import { leadOf, type Score, useScore } from "./standings.ts";

export function nameRival(rival: Rival, t: Text): string {
  if (rival.kind === "person") return rival.name;
  if (rival.kind === "model") return t(`ai.name.${rival.model}`);
  return t("record.sparky", { level: t(`ai.level.${rival.level}`) });
}

function sayLead(rival: Rival, score: Score, t: Text): string {
  return t(`record.lead.${leadOf(score)}`, { ...score, name: nameRival(rival, t) });
}

/** "You lead Ben 7 to 5." It draws nothing before their first result. */
export function Lead({ rival }: { readonly rival?: Rival }): ReactNode {
  const t = useText();
  const score = useScore(rival);
  return rival && score && <p className={styles.lead}>{sayLead(rival, score, t)}</p>;
}

/** The same as a badge, "7–5", which a screen reader hears as the whole sentence. */
export function LeadBadge({
  rival,
  id,
}: {
  readonly rival: Rival;
  readonly id?: string;
}): ReactNode {
  const t = useText();
  const score = useScore(rival);
  if (!score) return null;
  return (
    <span className={styles.badge}>
      <span aria-hidden="true">{`${score.won}–${score.lost}`}</span>
      <span id={id} className="for-screen-readers">
        {sayLead(rival, score, t)}
      </span>
    </span>
  );
}
