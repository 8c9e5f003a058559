import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { IconButton } from "#web/controls/Button.tsx";
import type { ShownRecap } from "#web/room/pace/useRecap.ts";
import { WaitingNote } from "#web/room/pace/WaitingNote.tsx";
import type { Move } from "../../rules/game.ts";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { Face, Robot } from "../room/Player.tsx";
import { nameAt } from "../room/players.ts";
import { roomTheme } from "../room/theme.tsx";
import { VerdictBadge } from "../Verdict.tsx";
import styles from "./RelaxedNote.module.css";

/** There is more than one only if Sparky has played for this player. The history has them all. */
const MOST_SHOWN = 3;

interface Props {
  readonly snapshot: Snapshot;
  readonly seat: Seat;
  readonly recap?: ShownRecap<Guess, never>;
  readonly controls: RoomControls<Move>;
}

/** The foot of the centre box in a Relaxed game: what the player missed, or that they may go. */
export function RelaxedNote({ snapshot, seat, recap, controls }: Props): ReactNode {
  if (recap) return <RecapCard {...{ snapshot, seat, recap }} />;
  if (snapshot.table?.waitingFor.includes(seat)) return null;
  return <WaitingNote theme={roomTheme} snapshot={snapshot} onStandIn={controls.standIn} />;
}

/** The guesses since this player's last. It covers no key, and their next guess also dismisses it. */
function RecapCard({ recap, snapshot, seat }: Required<Omit<Props, "controls">>): ReactNode {
  const t = useText();
  const title = t.room(recap.isFromDeal ? "recap.soFar" : "recap.title");
  return (
    <section aria-label={title} className={styles.recap}>
      <h2>{title}</h2>
      <IconButton icon="check" label={t.room("gotIt")} onClick={recap.dismiss} />
      <ol>
        {recap.entries.slice(-MOST_SHOWN).map(({ sequence, turn, standIn }) => {
          if (!turn) return null;
          const forWhom = turn.seat === seat ? "sparkyForYou" : "sparkyFor";
          return (
            <li key={sequence}>
              {standIn ? (
                <Robot opponent="sparky" />
              ) : (
                <Face snapshot={snapshot} seat={turn.seat} />
              )}
              <span className={styles.who}>
                {t(`recap.${standIn ? forWhom : "guessed"}`, { name: nameAt(snapshot, turn.seat) })}
              </span>{" "}
              <b>{turn.number}</b> <VerdictBadge verdict={turn.verdict} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}
