import { type ReactNode, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { useDelayPassed } from "#web/useDelayPassed.ts";
import type { View } from "../../rules/game.ts";
import { AiTalk } from "../ai/AiTalk.tsx";
import { Waiting } from "../invite/Waiting.tsx";
import { Celebration } from "./Celebration.tsx";
import styles from "./CentreBox.module.css";
import { CoinFlip } from "./CoinFlip.tsx";
import { GuessHistory } from "./GuessHistory.tsx";
import { Help } from "./Help.tsx";
import { otherSeat } from "./players.ts";

type Mode = "guess-history" | "first-turn" | "ai-thinking" | "celebration" | "help";

const COIN_FLIP: Millis = 2600;

interface Props {
  readonly snapshot: Snapshot<View>;
  readonly seat: Seat;
  readonly helping: boolean;
  readonly onCloseHelp: () => void;
}

/** The history, with any other mode laid over it. */
export function CentreBox({ snapshot, seat, helping, onCloseHelp }: Props): ReactNode {
  const { table } = snapshot;
  const other = otherSeat(seat);
  const coinLanded = useDelayPassed(COIN_FLIP);
  const [celebrated, setCelebrated] = useState(false);

  function choose(): { mode: Mode; cover?: ReactNode } {
    if (helping) return { mode: "help", cover: <Help onClose={onCloseHelp} /> };
    if (!table) return { mode: "help", cover: <Waiting {...{ snapshot, seat }} /> };
    const { view, outcome } = table;
    if (outcome && !celebrated) {
      const cover = (
        <Celebration {...{ snapshot, view, outcome, seat }} onDone={() => setCelebrated(true)} />
      );
      return { mode: "celebration", cover };
    }
    if (view.guesses.length === 0 && !coinLanded) {
      return { mode: "first-turn", cover: <CoinFlip {...{ snapshot, seat }} first={view.first} /> };
    }
    if (table.waitingFor.includes(other) && snapshot.places[other]?.kind === "bot") {
      return { mode: "ai-thinking" };
    }
    return { mode: "guess-history" };
  }

  const { mode, cover } = choose();
  return (
    <div data-mode={mode} className={styles.box}>
      {table && <GuessHistory snapshot={snapshot} view={table.view} />}
      <AiTalk snapshot={snapshot} />
      {cover && (
        <div key={mode} className={styles.cover}>
          {cover}
        </div>
      )}
    </div>
  );
}
