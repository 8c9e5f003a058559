import { type ReactNode, useMemo } from "react";
import type { PublicPlace } from "#engine/room/snapshot.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { State } from "../../rules/state.ts";
import { makeView } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { seatedPlayers } from "../players.ts";
import { Commentary } from "./Commentary.tsx";
import { makeFrames } from "./frames.ts";
import { OpenHand } from "./OpenHand.tsx";
import { OpenPiles } from "./OpenPiles.tsx";
import styles from "./Replay.module.css";
import { Transport } from "./Transport.tsx";
import { usePlayback } from "./usePlayback.ts";

interface Props {
  readonly states: readonly State[];
  readonly places: readonly PublicPlace[];
  readonly onClose: () => void;
}

/** A whole game, move by move, with nothing hidden. */
export function Replay({ states, places, onClose }: Props): ReactNode {
  const t = useText();
  const frames = useMemo(() => makeFrames(states), [states]);
  const playback = usePlayback(frames.length);
  const frame = frames[playback.index];
  if (!frame) return null;

  const { state } = frame;
  const players = seatedPlayers(places, makeView(state));
  const { twist } = state.round;
  return (
    <Dialog
      title={t(twist ? "check.replay.twistedRound" : "check.replay.round", {
        round: state.roundNumber,
        rounds: states.at(-1)?.roundNumber,
        twist: twist && t(`twists.twist.${twist}.name`),
      })}
      className={styles.replay}
      onDismiss={onClose}
    >
      <div className={styles.layout} style={{ "--seats": players.length }}>
        <ul aria-label={t("check.replay.hands")} className={styles.hands}>
          {players.map((player) => (
            <OpenHand key={player.seat} player={player} frame={frame} />
          ))}
        </ul>
        <div className={styles.desk}>
          <OpenPiles round={state.round} />
          <Commentary frame={frame} players={players} quiet={playback.playing} />
          <Transport frames={frames} playback={playback} />
        </div>
      </div>
    </Dialog>
  );
}
