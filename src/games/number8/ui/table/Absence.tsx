import type { ReactNode } from "react";
import type { PublicPlace } from "#engine/snapshot.ts";
import { usePresence } from "#web/room/usePresence.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import styles from "./Absence.module.css";

const en = {
  tag: { away: "Away", standIn: "Bot", tookOver: "Bot" },
  meaning: {
    away: "{{name}} is away",
    standIn: "A bot is playing until {{name}} is back",
    tookOver: "{{name}} has left, and a bot is playing the seat",
  },
};

const useText = addCatalogue("number8-absence", { en });

/** A tag on the portrait of a person who is not playing their own cards just now. */
export function Absence({ place }: { readonly place: PublicPlace }): ReactNode {
  const t = useText();
  const presence = usePresence(place);

  function absence(): keyof typeof en.tag | undefined {
    if (place.kind === "bot") return place.tookOver && "tookOver";
    if (place.kind === "person" && place.standIn) return "standIn";
    return presence === "here" ? undefined : "away";
  }

  const kind = absence();
  if (!kind || place.kind === "open") return null;
  const meaning = t(`meaning.${kind}`, { name: place.name });
  return (
    <span
      role="img"
      aria-label={meaning}
      title={meaning}
      className={styles.tag}
      data-absence={kind}
    >
      {t(`tag.${kind}`)}
    </span>
  );
}
