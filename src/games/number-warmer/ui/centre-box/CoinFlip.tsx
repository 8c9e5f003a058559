import { type ReactNode, useEffect } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { prefersReducedMotion } from "#web/motion/reduced-motion.ts";
import { playTones } from "#web/sound/speaker.ts";
import type { Tone } from "#web/sound/synthesiser.ts";
import { useDelayPassed } from "#web/state/useDelayPassed.ts";
import { useText } from "../../text/text.ts";
import { Face } from "../room/Player.tsx";
import { nameAt } from "../room/players.ts";
import styles from "./CoinFlip.module.css";

/** How long the coin is in the air. Nothing else on the screen may give the result away sooner. */
const COIN_SPIN: Millis = 800;
const COIN_SHOWN: Millis = 1600;

const COIN_SOUND: readonly Tone[] = [
  { pitch: 1568, slideTo: 2093, length: 0.5, volume: 0.5 },
  { pitch: 2637, after: (COIN_SPIN / 1000) * 0.8, length: 0.1, volume: 0.4 },
  { pitch: 2637, after: COIN_SPIN / 1000, length: 0.3, volume: 0.3 },
];

/** Where the coin is, at the opening of a game. With reduced motion, it has landed from the start. */
export function useCoin(opening: boolean): "spinning" | "landed" | "gone" {
  const landed = useDelayPassed(prefersReducedMotion() ? 0 : COIN_SPIN);
  const gone = useDelayPassed(COIN_SHOWN);
  if (gone || !opening) return "gone";
  return landed ? "landed" : "spinning";
}

interface Props {
  readonly snapshot: Snapshot;
  /** A watcher has none. */
  readonly seat?: Seat;
  readonly first: Seat;
}

/** A coin with a player on each side, which lands on whoever the server has picked. */
export function CoinFlip({ snapshot, seat, first }: Props): ReactNode {
  const t = useText();
  useEffect(() => playTones(COIN_SOUND), []);
  return (
    <div className={styles.flip} style={{ "--side": first, "--spin": `${COIN_SPIN}ms` }}>
      <p>{t("coin.title")}</p>
      <div className={styles.toss}>
        <div className={styles.coin}>
          {[0, 1].map((side) => (
            <span key={side}>
              <Face snapshot={snapshot} seat={side} />
            </span>
          ))}
        </div>
      </div>
      <h2 className={styles.result}>
        {first === seat ? t("coin.you") : t("coin.other", { name: nameAt(snapshot, first) })}
      </h2>
    </div>
  );
}
