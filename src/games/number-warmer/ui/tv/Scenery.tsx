// The country behind the duel. It freezes and bakes with the thermometer, and so gives no extra clue.

import type { ReactNode } from "react";
import { WISP } from "../play/Effects.tsx";
import { MARKS } from "../Verdict.tsx";
import styles from "./Scenery.module.css";

const FAR = "M0 640q150-130 340-50t360 20 330-30 330 40 290-70 270 40v490H0z";
const MIDDLE = "M0 730q230-110 520-20t560 10 480-30 360 10v380H0z";
const NEAR = "M0 850q420-90 960-30t960-20v280H0z";

/** Where a plant stands, and its scale. The middle is left clear for the guess. */
const PLOTS = [
  [40, 730, 1.25],
  [495, 715, 0.62],
  [1425, 705, 0.7],
  [1875, 705, 1.3],
] as const;

const CLIMATES = {
  mild: {
    ground: ["#c5e39a", "#9ad67f", "#6fc276"],
    plant: (
      <>
        <path d="M-9 0v-70H9V0z" fill="#b9784a" />
        <path d="M-34-58a36 36 0 0 1-8-68 43 43 0 0 1 84 0 36 36 0 0 1-8 68z" fill="#3fa866" />
        <path d="M-20-96h0m34-34h0m14 46h0" stroke="#ff5436" strokeWidth="17" />
      </>
    ),
  },
  hot: {
    ground: ["#e8603f", "#f6934a", "#ffc56e"],
    plant: (
      <>
        <path
          d="M-17 0v-52c-28 0-40-12-40-36v-22a13 13 0 0 1 26 0v20q0 12 14 12v-70a17 17 0 0 1 34 0v50q14 0 14-12v-18a13 13 0 0 1 26 0v20c0 24-12 36-40 36V0z"
          fill="#4fae62"
        />
        <path d="M0-130v14m0 22v14m0 22v14" strokeWidth="4" />
        <circle cx="8" cy="-165" r="10" fill="#ff8fb8" />
      </>
    ),
  },
  cold: {
    ground: ["#a9cdf5", "#d5e9ff", "#ffffff"],
    plant: (
      <>
        <path d="M-9 0v-30H9V0z" fill="#8a6a5c" />
        <path d="m0-175 38 58H22l32 48H34l32 46H-66l32-46h-20l32-48h-16z" fill="#3f8f9c" />
        <path d="m0-175 38 58H22l9 14q-12 10-20-4-12 18-22 0-8 14-20 4l9-14h-16z" fill="#ffffff" />
      </>
    ),
  },
};

type Climate = keyof typeof CLIMATES;

function climateAt(warmth: number): Climate {
  if (warmth === 0) return "mild";
  return warmth > 0 ? "hot" : "cold";
}

const CLOUD = "M30 70a28 28 0 0 1 4-56 40 40 0 0 1 72-6 26 26 0 0 1 38 14 24 24 0 0 1 4 48z";

/** `warmth` runs from -1, freezing, to 1, when the number has been found. */
export function Scenery({ warmth }: { readonly warmth: number }): ReactNode {
  const now = climateAt(warmth);
  return (
    <>
      <div className={styles.backdrop}>
        {[0, 1, 2, 3].map((cloud) => (
          <svg key={cloud} aria-hidden="true" viewBox="0 -20 176 92" className={styles.cloud}>
            <path d={CLOUD} />
          </svg>
        ))}
        {Object.entries(CLIMATES).map(([climate, { ground, plant }]) => (
          <svg
            key={climate}
            aria-hidden="true"
            viewBox="0 0 1920 1080"
            preserveAspectRatio="xMidYMax slice"
            data-shown={climate === now || climate === "mild"}
            data-growing={climate === now}
            className={styles.land}
          >
            <path d={FAR} fill={ground[0]} />
            <path d={MIDDLE} fill={ground[1]} />
            <path d={NEAR} fill={ground[2]} />
            {PLOTS.map(([x, y, scale]) => (
              <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
                <g className={styles.plant}>{plant}</g>
              </g>
            ))}
          </svg>
        ))}
        {warmth !== 1 && now !== "mild" && (
          <Flurry key={warmth} kind={now === "hot" ? "steam" : "snow"} share={Math.abs(warmth)} />
        )}
      </div>
      {warmth === 1 && <Flurry kind="confetti" share={1} />}
    </>
  );
}

const FLURRIES = {
  snow: { most: 44, path: MARKS.COLDER },
  steam: { most: 26, path: WISP },
  confetti: { most: 70, path: "M6 3h12v18H6z" },
};

/** The fractional parts of their multiples are evenly spread, yet do not look regular. */
const SPREAD = { across: 0.618, down: 0.414, size: 0.732 };

/** What falls or rises for a moment, thicker as a streak grows. */
function Flurry({ kind, share }: { kind: keyof typeof FLURRIES; share: number }): ReactNode {
  const { most, path } = FLURRIES[kind];
  const pieces = Array.from({ length: Math.round(share * most) }, (_, i) => i + 1);
  return (
    <div data-kind={kind} className={styles.flurry}>
      {pieces.map((piece) => (
        <svg
          key={piece}
          aria-hidden="true"
          viewBox="0 0 24 24"
          style={{
            "--across": (piece * SPREAD.across) % 1,
            "--down": (piece * SPREAD.down) % 1,
            "--near": (piece * SPREAD.size) % 1,
          }}
        >
          <path d={path} />
        </svg>
      ))}
    </div>
  );
}
