import { type ReactNode, useState } from "react";
import type { PublicPlace, TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { CheckGame } from "../lazy.ts";
import styles from "./CheckButton.module.css";
import type { JournalLoader } from "./CheckGame.tsx";

interface Props {
  readonly table: TableSnapshot<View>;
  readonly places: readonly PublicPlace[];
  readonly journal: JournalLoader;
}

/** The quiet way to a finished game's seed, and to checking the game against it. */
export function CheckButton({ table, places, journal }: Props): ReactNode {
  const t = useText();
  const [checking, setChecking] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.check}
        onClick={() => setChecking(true)}
      >
        {t("results.check")}
      </button>
      {checking && (
        <CheckGame
          journal={journal}
          seedHash={table.seedHash}
          view={table.view}
          places={places}
          onClose={() => setChecking(false)}
        />
      )}
    </>
  );
}
