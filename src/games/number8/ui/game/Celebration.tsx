import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { phaseAfter, phaseIndex } from "../../rules/phases.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { NUMBER8_ANIMATION } from "../../theme/art.ts";
import { phaseLook } from "../cards/names.ts";
import { PhasePreview } from "../PhasePreview.tsx";
import styles from "./Celebration.module.css";
import { useFreshLayDown } from "./useFreshLayDown.ts";

interface Props {
  readonly view: View;
  readonly held: readonly Seat[];
}

/** Barney sings for a person's lay-down. It takes no focus and no tap, so play goes on under it. */
export function Celebration({ view, held }: Props): ReactNode {
  const t = useText();
  const seat = useFreshLayDown(view, held);
  const player = seat === undefined ? undefined : view.players[seat];
  const number = player && phaseIndex(view.phases, player.completed) + 1;
  const { art, name } = phaseLook(t, phaseAfter(view.phases, player?.completed ?? 0));
  return (
    <div aria-live="polite" className={styles.stage}>
      {number && (
        <div className={styles.celebration}>
          <div className={styles.spotlight}>
            <img src={NUMBER8_ANIMATION} alt="" width={400} height={300} />
          </div>
          <div className={styles.done}>
            <img src={art} alt="" />
            <p>{t("game.celebration.done", { number })}</p>
            <b>{name}</b>
          </div>
          <div className={styles.next}>
            {number < view.phases.length ? (
              <>
                <p>{t("game.celebration.next", { number: number + 1 })}</p>
                <PhasePreview phases={view.phases} index={number} />
              </>
            ) : (
              <p>{t("game.celebration.last")}</p>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
