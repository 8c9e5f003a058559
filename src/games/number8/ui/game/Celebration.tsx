import { type ReactNode, useEffect, useState } from "react";
import type { Seat } from "#engine/game.ts";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { phaseAfter, phaseIndex } from "../../rules/phases.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { NUMBER8_ANIMATION } from "../../theme/art.ts";
import { phaseLook } from "../cards/names.ts";
import { PhasePreview } from "../cards/PhasePreview.tsx";
import styles from "./Celebration.module.css";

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
    <div className={styles.celebration} data-shown={number !== undefined}>
      {number && (
        <div className={styles.sunburst}>
          <img src={NUMBER8_ANIMATION} alt="" width={400} height={300} />
        </div>
      )}
      <div aria-live="polite" className={styles.words}>
        {number && (
          <>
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
          </>
        )}
      </div>
      {number && <NoticeSlot className={styles.notices} />}
    </div>
  );
}

const FRESH_MILLIS = 4500;

/**
 * The seat on this device that has just laid down, until a few seconds pass or the player touches
 * anything. A lay-down from before the first render does not count. It counts events within one
 * round, so the caller must be keyed by the round.
 */
function useFreshLayDown(view: View, held: readonly Seat[]): Seat | undefined {
  const { events, omittedEvents = 0, turn, stage } = view;
  const index = events.findLastIndex(({ type }) => type === "laid");
  const latest = index + omittedEvents;
  const [stale, setStale] = useState(latest);
  const event = events[index];
  const fresh =
    latest > stale &&
    event?.type === "laid" &&
    event.seat === turn.seat &&
    held.includes(turn.seat) &&
    hasLaidDown(view, turn.seat) &&
    stage.kind === "playing";

  useEffect(() => {
    if (!fresh) return;
    const end = (): void => setStale(latest);
    const timer = setTimeout(end, FRESH_MILLIS);
    addEventListener("pointerdown", end, true);
    addEventListener("keydown", end, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", end, true);
      removeEventListener("keydown", end, true);
    };
  }, [fresh, latest]);

  return fresh ? turn.seat : undefined;
}
