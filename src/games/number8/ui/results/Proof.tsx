import { type ReactNode, useState } from "react";
import type { PublicPlace, TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import type { JournalLoader } from "../check/CheckGame.tsx";
import { FairDeal } from "../check/FairDeal.tsx";
import { CheckGame } from "../lazy.ts";
import { ThemedButton } from "../ThemedButton.tsx";
import styles from "./Proof.module.css";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly places: readonly PublicPlace[];
  readonly journal: JournalLoader;
}

/** A finished game's seed, and the way to check the game against it. */
export function Proof({ table: { seedHash, view }, places, journal }: Props): ReactNode {
  const t = useText();
  const [checking, setChecking] = useState(false);
  return (
    <>
      <div className={styles.proof}>
        <details>
          <summary>{t("results.seed")}</summary>
          <FairDeal seedHash={seedHash} seed={view.seed} />
        </details>
        <ThemedButton look="ticket" aria-haspopup="dialog" onClick={() => setChecking(true)}>
          {t("results.check")}
        </ThemedButton>
      </div>
      {checking && (
        <CheckGame
          journal={journal}
          seedHash={seedHash}
          view={view}
          places={places}
          onClose={() => setChecking(false)}
        />
      )}
    </>
  );
}
