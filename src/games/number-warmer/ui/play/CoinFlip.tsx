import { type ReactNode, useEffect } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { playTones } from "#web/sound/tones.ts";
import { useText } from "../text.ts";
import styles from "./CoinFlip.module.css";
import { nameAt } from "./players.ts";
import { COIN_SOUND } from "./sounds.ts";

/** How long the coin is in the air. Nothing else on the screen may give the result away sooner. */
export const COIN_SPIN: Millis = 1300;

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
    <>
      <p>{t("coin.title")}</p>
      <div aria-hidden="true" className={styles.coin} style={{ "--side": first }}>
        <span>{initial(nameAt(snapshot, 0))}</span>
        <span>{initial(nameAt(snapshot, 1))}</span>
      </div>
      <h2 className={styles.result}>
        {first === seat ? t("coin.you") : t("coin.other", { name: nameAt(snapshot, first) })}
      </h2>
    </>
  );
}

function initial(name: string): string | undefined {
  const [first] = new Intl.Segmenter().segment(name);
  return first?.segment.toLocaleUpperCase();
}
