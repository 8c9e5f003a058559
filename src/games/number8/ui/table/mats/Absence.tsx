import type { ReactNode } from "react";
import { hasStandIn, type PublicPlace } from "#engine/room/snapshot.ts";
import { usePresence } from "#web/room/presence.ts";
import { useText } from "../../../text/text.ts";

interface Props {
  readonly place: PublicPlace;
  readonly name: string;
  readonly className?: string;
}

/** A tag on the portrait of a person who is not playing their own cards just now. */
export function Absence({ place, name, className }: Props): ReactNode {
  const t = useText();
  const presence = usePresence(place);

  function absence(): "away" | "standIn" | "tookOver" | undefined {
    if (place.kind === "bot") return place.tookOver && "tookOver";
    if (hasStandIn(place)) return "standIn";
    return presence === "here" ? undefined : "away";
  }

  const kind = absence();
  if (!kind) return null;
  const meaning = t(`absence.meaning.${kind}`, { name });
  return (
    <span role="img" aria-label={meaning} title={meaning} className={className} data-absence={kind}>
      {t(`absence.tag.${kind}`)}
    </span>
  );
}
