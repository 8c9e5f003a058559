import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { prefersReducedMotion } from "#web/motion/reduced-motion.ts";
import { figureArt } from "../../../theme/art.ts";
import { useOwnEntrant } from "../../setup/own-entrant.ts";
import type { Point } from "./curves.ts";
import type { Layout } from "./layout.ts";
import styles from "./Traveller.module.css";

/** The index of the stop at which the player was last seen. It outlasts the games in between. */
let lastSeenAt: number | undefined;

const MILLIS_PER_POINT = 26;
const LONGEST_WALK_MILLIS = 2000;

/** Whether the player has a walk to make to the stop with this index. */
export function hasWalkTo(at: number): boolean {
  return (lastSeenAt ?? at) < at && !prefersReducedMotion();
}

interface Props {
  readonly layout: Layout;
  /** The index of the stop to stand at. */
  readonly at: number;
  /** Called at the end of a walk. */
  readonly onArrive: () => void;
}

/** The player's own character, who walks along the road to a stop that is further on. */
export function Traveller({ layout: { road, sites }, at, onArrive }: Props): ReactNode {
  const { character } = useOwnEntrant();
  const figure = useRef<HTMLImageElement>(null);
  const pointAt = (stop: number): number => sites[stop]?.reached ?? 0;

  const walk = useEffectEvent((from: number, to: number) => {
    const way = road.slice(pointAt(from), pointAt(to) + 1);
    const animation = figure.current?.animate(way.map(stride), {
      duration: Math.min(LONGEST_WALK_MILLIS, way.length * MILLIS_PER_POINT),
      delay: 300,
      endDelay: 250,
      easing: "ease-in-out",
      fill: "backwards",
    });
    animation?.addEventListener("finish", onArrive);
  });
  useLayoutEffect(() => {
    if (hasWalkTo(at)) walk(lastSeenAt ?? at, at);
    lastSeenAt = at;
  }, [at]);

  const spot = road[pointAt(at)];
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
