import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { Notice } from "#web/controls/Notice.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { type Moment, momentBetween } from "./moments.ts";
import styles from "./Outburst.module.css";
import { announcer, playSound } from "./sounds.ts";

const SHOWN_FOR: Millis = 1800;
/** Lucky and unlucky draws are common, so one this soon after another cry gets none. */
const REST: Millis = 20_000;

const BURST =
  "3,22 13,17 6,7 22,10 25,1 38,8 50,0 60,8 75,1 78,10 94,6 88,17 98,23 87,28 93,39 77,35 72,44 60,37 48,45 39,37 24,44 21,35 6,38 13,28";

interface Props {
  /** As the room has confirmed it. */
  readonly view: View;
  /** Whether other people are playing, to whom a cry would give a hidden card away. */
  readonly hasCompany: boolean;
}

/**
 * "Woo-hoo!" or "D'oh!" in a comic's speech burst, which is also the sound's caption. It is hidden
 * from screen readers, which already announce what happened.
 */
export function Outburst({ view, hasCompany }: Props): ReactNode {
  const t = useText();
  const [moment, setMoment] = useState<Moment>();
  const previous = useRef(view);
  const lastCry = useRef(Number.NEGATIVE_INFINITY);

  const cryOut = useEffectEvent((next: Moment) => {
    if (next.isSecret && performance.now() - lastCry.current < REST) return;
    lastCry.current = performance.now();
    setMoment(next);
    if (!announcer.speaking.get() && !(next.isSecret && hasCompany)) playSound(next.cry);
  });
  useEffect(() => {
    const next = momentBetween(previous.current, view);
    // Whoever is handed the device next must not see it.
    if (view.seat !== previous.current.seat) setMoment(undefined);
    previous.current = view;
    if (next) cryOut(next);
  }, [view]);
  useEffect(() => {
    if (!moment) return undefined;
    const timer = setTimeout(setMoment, SHOWN_FOR, undefined);
    return () => clearTimeout(timer);
  }, [moment]);

  if (!moment) return null;
  return (
    <Notice behindDialogs>
      <p aria-hidden className={styles.outburst} data-cry={moment.cry}>
        <svg aria-hidden="true" viewBox="0 0 100 45" preserveAspectRatio="none">
          <polygon points={BURST} />
        </svg>
        <b>{t(`talk.reaction.${moment.cry}`)}</b>
      </p>
    </Notice>
  );
}
