import type { ReactNode } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { HowToJoin } from "#web/watch/tv/HowToJoin.tsx";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import { Logo } from "../Logo.tsx";
import { nameAt } from "../room/players.ts";
import { Thermometer } from "../Thermometer.tsx";
import { VerdictKey } from "../Verdict.tsx";
import { Contestant } from "./Contestant.tsx";
import styles from "./TvLobby.module.css";

/** Before the first game: who is here, and how to join or, once both are, how to play. */
export function TvLobby({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const t = useText();
  const { places, code, invite, watcher } = snapshot;
  const gone = places.find((place) => place.kind === "left");
  const hasSeat = !gone && places.some(({ kind }) => kind === "open");
  const canJoin = hasSeat && (watcher?.isAnonymous || invite !== undefined || code !== undefined);

  function title(): string {
    if (gone) return t("prompt.left", { name: gone.name });
    return hasSeat ? t("waiting.guest") : t("waiting.host", { name: nameAt(snapshot, 0) });
  }

  return (
    <div className={styles.lobby}>
      <header className={styles.billing}>
        <Thermometer warmth={0.7} />
        <Logo className={styles.logo} />
        <p>{t("lobby.tagline")}</p>
      </header>
      <Contestant snapshot={snapshot} seat={0} />
      <Contestant snapshot={snapshot} seat={1} />
      {canJoin ? (
        <HowToJoin
          game={label.id}
          codeLabel={t.room("code.label")}
          className={styles.card}
          {...{ code, invite }}
        />
      ) : (
        <section className={styles.rules}>
          <h2>{title()}</h2>
          <p>{t(gone ? "status.abandoned" : "help.turns")}</p>
          {!gone && <VerdictKey />}
        </section>
      )}
    </div>
  );
}
