import type { ReactNode } from "react";
import styles from "./TwoDevices.module.css";

export type Mood = "apart" | "reaching" | "linked" | "sorry";

const MOUTHS: Readonly<Record<Mood, string>> = {
  apart: "M-7 8q7 6 14 0",
  reaching: "M-4 10a4 4.5 0 1 0 8 0a4 4.5 0 1 0-8 0",
  linked: "M-10 6h20a10 11 0 0 1-20 0z",
  sorry: "M-7 13q7-6 14 0",
};

const SPARKS = [
  [186, 38, "#ef5b5b"],
  [160, 56, "#2fb39c"],
  [210, 58, "#7b5cd6"],
] as const;

/** A phone and a tablet on the den's shelf, with a lead that they plug together. */
export function TwoDevices({ mood }: { readonly mood: Mood }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 400 150" data-mood={mood} className={styles.scene}>
      <path d="M-400 132H800v400H-400z" fill="#b9793f" />
      <g className={styles.left}>
        <path d="M90 100h22c26 0 22-8 48-8" fill="none" strokeWidth="5" />
        <path d="M176 87h11m-11 10h11" />
        <rect x="158" y="80" width="22" height="24" rx="6" fill="#ffc93c" />
      </g>
      <g className={styles.right}>
        <path d="M290 100h-36c-26 0-22-8-48-8" fill="none" strokeWidth="5" />
        <rect x="184" y="80" width="22" height="24" rx="6" fill="#8fe0d2" />
      </g>
      <g className={styles.device}>
        <rect x="58" y="32" width="60" height="100" rx="12" fill="#ef5b5b" />
        <rect x="65" y="42" width="46" height="76" rx="6" fill="#ffe9a8" />
        <Face at="88 78" mood={mood} />
      </g>
      <g className={styles.device}>
        <rect x="246" y="16" width="96" height="116" rx="13" fill="#7b5cd6" />
        <rect x="255" y="26" width="78" height="94" rx="6" fill="#d6f5ee" />
        <Face at="294 72" mood={mood} />
      </g>
      {mood === "linked" &&
        SPARKS.map(([x, y, fill]) => (
          <path
            key={fill}
            d={`M${x - 3} ${y - 11}q2 9 11 11q-9 2-11 11q-2-9-11-11q9-2 11-11z`}
            fill={fill}
            stroke="none"
            className={styles.spark}
          />
        ))}
    </svg>
  );
}

function Face({ at, mood }: { readonly at: string; readonly mood: Mood }): ReactNode {
  const isHappy = mood === "linked";
  return (
    <g transform={`translate(${at})`}>
      {isHappy ? (
        <path d="M-14-5q4-7 8 0m12 0q4-7 8 0" fill="none" />
      ) : (
        <path d="M-10-9v4m20-4v4" strokeWidth="6" />
      )}
      <path d={MOUTHS[mood]} fill={isHappy ? "#fff" : "none"} />
    </g>
  );
}
