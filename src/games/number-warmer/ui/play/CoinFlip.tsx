import { type ReactNode, useEffect } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { playTones } from "#web/sound/speaker.ts";
import { useText } from "../../text/text.ts";
import styles from "./CoinFlip.module.css";
import { Face } from "./Face.tsx";
import { nameAt } from "./players.ts";
import { COIN_SOUND } from "./sounds.ts";
import { COIN_SPIN } from "./useCoin.ts";

interface Props {
  readonly snapshot: Snapshot;
  readonly seat: Seat;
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
