import { type ReactNode, useLayoutEffect, useRef } from "react";
import { prefersReducedMotion } from "#web/motion/reduced-motion.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import { figureArt } from "../../../theme/art.ts";
import { useOwnEntrant } from "../../setup/own-entrant.ts";
import type { Point } from "./curves.ts";
import type { Layout } from "./layout.ts";
import styles from "./Traveller.module.css";

/** The index of the stop at which the player was last seen. It outlasts the games in between. */
const lastSeenAt = makeObservable<number | undefined>(undefined);

const MILLIS_PER_POINT = 32;
const LONGEST_WALK_MILLIS = 3000;

interface Props {
  readonly layout: Layout;
  /** The index of the stop to stand at. */
  readonly at: number;
  /** Something hides the map, so a walk would be missed. */
  readonly isWaiting: boolean;
}

/** The player's own character, who walks along the road to a stop that is further on. */
export function Traveller({ layout, at, isWaiting }: Props): ReactNode {
  const { character } = useOwnEntrant();
  const figure = useRef<HTMLImageElement>(null);
  const seenAt = useObservable(lastSeenAt) ?? at;

  useLayoutEffect(() => {
    if (isWaiting) return;
    const from = lastSeenAt.get() ?? at;
    lastSeenAt.set(at);
    if (from >= at || prefersReducedMotion()) return;
    const way = layout.road.slice(
      layout.sites[from]?.reached,
      (layout.sites[at]?.reached ?? 0) + 1,
    );
    figure.current?.animate(way.map(stride), {
      duration: Math.min(LONGEST_WALK_MILLIS, way.length * MILLIS_PER_POINT),
      delay: 400,
      easing: "ease-in-out",
      fill: "backwards",
    });
  }, [layout, at, isWaiting]);

  const spot = layout.road[layout.sites[seenAt]?.reached ?? 0];
  return (
    <img
      ref={figure}
      src={figureArt(character)}
      alt=""
      className={styles.traveller}
      style={{ transform: spot && standingAt(spot) }}
    />
  );
}

function standingAt({ x, y }: Point): string {
  return `translate(calc(${x} * var(--unit)), calc(${y} * var(--unit)))`;
}

/** A hop for every six points of the road, counted from the end so that the walk ends on the ground. */
function stride({ x, y }: Point, index: number, way: readonly Point[]): Keyframe {
  const swing = Math.sin(((way.length - 1 - index) * Math.PI) / 6);
  return { transform: `${standingAt({ x, y: y - 16 * Math.abs(swing) })} rotate(${7 * swing}deg)` };
}
