import { memo, type ReactNode, useId } from "react";
import { LANDS, tourArt } from "../../../theme/tour-art.ts";
import { type Point, pathThrough } from "./curves.ts";
import styles from "./Landscape.module.css";
import { isInWater, type Layout, type Region, ROAD_WIDTH } from "./layout.ts";
import { scatterScenery } from "./scenery.ts";

interface Props {
  readonly layout: Layout;
  /** The index of the road's point up to which it is paved with gold. */
  readonly travelled: number;
}

/** All of the map that is only to be looked at. */
export const Landscape = memo(function Landscape({ layout, travelled }: Props): ReactNode {
  const { width, height, regions } = layout;
  return (
    <svg
      viewBox={`0 ${-height} ${width} ${height}`}
      aria-hidden="true"
      className={styles.landscape}
    >
      <Sky layout={layout} />
      {regions.toReversed().map((region) => (
        <Ground key={region.district} region={region} width={width} />
      ))}
      {layout.sites.map(({ stop, x, y }) => (
        <ellipse key={stop.id} cx={x} cy={y - 10} rx={186} ry={84} className={styles.clearing} />
      ))}
      <Waters layout={layout} />
      <Road layout={layout} travelled={travelled} />
      {scatterScenery(layout).map(({ drawing, x, y }) => (
        <use key={`${x} ${y} ${drawing}`} href={tourArt(drawing)} x={x} y={y} />
      ))}
      <use href={tourArt("finish")} {...layout.road.at(-1)} />
    </svg>
  );
});

/** A path filled with colours that blend from its top to its bottom. */
function Blend({ d, top, bottom }: Record<"d" | "top" | "bottom", string>): ReactNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor={top} />
        <stop offset="1" stopColor={bottom} />
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

/** Evenly spaced places across the map, with one beyond each edge. */
function across(width: number, gap: number): number[] {
  return Array.from({ length: Math.ceil(width / gap) + 2 }, (_, index) => (index - 0.5) * gap);
}

function Sky({ layout: { width, height, regions } }: Pick<Props, "layout">): ReactNode {
  const last = regions.at(-1);
  if (!last) return null;
  const [high, low] = LANDS[last.district].sky;
  const horizon = last.top + 30;
  return (
    <>
      <Blend d={`M0 ${-height}H${width}V${horizon}H0Z`} top={high} bottom={low} />
      {across(width, 37).map((x, index) => (
        <use
          key={x}
          href={tourArt("twinkle")}
          transform={`translate(${x} ${20 - height + ((index * index * 53) % 310)}) scale(${0.4 + (index % 3) * 0.3})`}
        />
      ))}
      <use href={tourArt("moon")} x={width * 0.74} y={horizon - 270} />
      {across(width, 310).map((x, index) => (
        <use key={x} href={tourArt("mountain")} x={x} y={horizon + (index % 3) * 30} />
      ))}
    </>
  );
}

function Ground({ region, width }: { readonly region: Region; readonly width: number }): ReactNode {
  const { ground, border } = LANDS[region.district];
  const edge = pathThrough(region.border);
  return (
    <>
      <Blend d={`${edge}V${region.bottom + 40}H0Z`} top={ground[1]} bottom={ground[0]} />
      {border === "railway" && (
        <Railway line={edge} trainAt={{ x: width / 2 + 70, y: region.top + 12 }} />
      )}
      {border === "cliff" && <Cliff line={region.border} />}
      {border === "horizon" && <path d={edge} className={styles.horizon} />}
    </>
  );
}

function Railway({ line, trainAt }: { readonly line: string; readonly trainAt: Point }): ReactNode {
  return (
    <>
      <path d={line} className={styles.ballast} />
      <path d={line} className={styles.sleepers} />
      <path d={line} className={styles.rail} transform="translate(0 -12)" />
      <path d={line} className={styles.rail} transform="translate(0 12)" />
      <use href={tourArt("train")} {...trainAt} />
    </>
  );
}

/** A face of rock, with the next district's turf hanging over it. */
function Cliff({ line }: { readonly line: readonly Point[] }): ReactNode {
  const corners = line.filter((_, index) => index % 4 === 0);
  const foot = corners.map(({ x, y }, index) => ({ x, y: y + 34 + (index % 3) * 7 }));
  const brow = line.map(({ x, y }) => ({ x, y: y - 38 }));
  const cracks = foot.map(
    ({ x, y }, index) => `M${x} ${y}l${index % 2 ? 7 : -7}-26l4 ${-10 - (index % 3) * 12}`,
  );
  return (
    <>
      <path d={pathThrough([...brow, ...foot.toReversed()])} className={styles.cliff} />
      <path d={cracks.join("")} className={styles.cracks} />
      <path d={pathThrough(brow)} className={styles.turf} />
    </>
  );
}

/** Each layer of every water is drawn before the next, so that waters that touch run together. */
function Waters({ layout: { waters } }: Pick<Props, "layout">): ReactNode {
  const layers = [
    [styles.shore, 34],
    [styles.foam, 10],
    [styles.shallows, 0],
    [styles.deeps, -40],
  ] as const;
  return layers.map(([className, extra]) => (
    <g key={className} className={className}>
      {waters.map(({ course, width }) => (
        <path key={course[0]?.y} d={pathThrough(course)} strokeWidth={width + extra} />
      ))}
    </g>
  ));
}

function Road({ layout: { road, waters }, travelled }: Props): ReactNode {
  const whole = pathThrough(road);
  const behind = pathThrough(road.slice(0, travelled + 1));
  const isWet = road.map((point) => isInWater(point, waters, 26));
  const bridges = road
    .map(({ x, y }, i) => (isWet[i] ? `${isWet[i - 1] ? "L" : "M"}${x} ${y}` : ""))
    .join("");
  return (
    <>
      <path d={whole} className={styles.shadow} strokeWidth={ROAD_WIDTH + 14} />
      <path d={bridges} className={styles.bridge} strokeWidth={ROAD_WIDTH + 50} />
      <path d={bridges} className={styles.planks} strokeWidth={ROAD_WIDTH + 42} />
      <path d={whole} className={styles.outline} strokeWidth={ROAD_WIDTH + 8} />
      <path d={whole} className={styles.kerb} strokeWidth={ROAD_WIDTH} />
      <path d={whole} className={styles.tarmac} strokeWidth={ROAD_WIDTH - 12} />
      <path d={whole} className={styles.markings} />
      <path d={behind} className={styles.gold} strokeWidth={ROAD_WIDTH - 11} />
      <path d={behind} className={styles.trail} />
    </>
  );
}
