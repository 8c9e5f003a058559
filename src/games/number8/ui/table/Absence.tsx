import type { ReactNode } from "react";
import { hasStandIn, type PublicPlace } from "#engine/room/snapshot.ts";
import { usePresence } from "#web/room/presence.ts";
import { useText } from "../../text/text.ts";
import styles from "./Absence.module.css";

/** A tag on the portrait of a person who is not playing their own cards just now. */
export function Absence({ place }: { readonly place: PublicPlace }): ReactNode {
  const t = useText();
  const presence = usePresence(place);

  function absence(): "away" | "standIn" | "tookOver" | undefined {
    if (place.kind === "bot") return place.tookOver && "tookOver";
    if (hasStandIn(place)) return "standIn";
    return presence === "here" ? undefined : "away";
  }

  const kind = absence();
  if (!kind || place.kind === "open") return null;
  const meaning = t(`absence.meaning.${kind}`, { name: place.name });
  return (
    <span
      role="img"
      aria-label={meaning}
      title={meaning}
      className={styles.tag}
      data-absence={kind}
    >
      {t(`absence.tag.${kind}`)}
    </span>
  );
}
