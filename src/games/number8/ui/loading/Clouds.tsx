import { type ReactNode, useState } from "react";
import { useSharedText } from "#web/text/text.ts";
import { CLOUDS_LEFT_ART, CLOUDS_RIGHT_ART, LOGO_ART } from "../../theme/opening-art.ts";
import styles from "./Clouds.module.css";

interface Props {
  /** Moves the clouds aside. The screen behind them takes input as soon as they start to move. */
  readonly parted?: boolean;
}

/** The loading screen. It shows before the game's code has arrived, so it is part of the box. */
export function Clouds({ parted = false }: Props): ReactNode {
  const shared = useSharedText();
  const [gone, setGone] = useState(false);
  if (gone) return null;
  return (
    <div
      className={styles.clouds}
      data-parted={parted}
      onAnimationEnd={({ target, currentTarget }) => {
        if (target === currentTarget) setGone(true);
      }}
    >
      <img src={CLOUDS_LEFT_ART} alt="" className={styles.left} />
      <img src={CLOUDS_RIGHT_ART} alt="" className={styles.right} />
      <img src={LOGO_ART} alt="" width={600} height={200} className={styles.logo} />
      {!parted && <p role="status">{shared("loading")}</p>}
    </div>
  );
}
