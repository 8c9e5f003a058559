import { layers, round, type Svg } from "./pen.ts";

export interface Motion {
  /** Unique within a picture. */
  name: string;
  seconds: number;
  /** The body of a CSS @keyframes rule. Transforms pivot on the origin of the enclosing `at`. */
  frames: string;
  /** Seconds already played when the picture appears. */
  lead?: number;
  easing?: string;
}

/** Loops a motion. A viewer who asks for reduced motion sees the parts as they are drawn. */
export function moving(motion: Motion, ...parts: Svg[]): Svg {
  const { name, seconds, frames, lead = 0, easing = "ease-in-out" } = motion;
  return layers(
    `<style>@keyframes ${name}{${frames}}@media (prefers-reduced-motion:no-preference){`,
    `.${name}{animation:${name} ${seconds}s ${easing} ${-round(lead)}s infinite}}</style>`,
    `<g class="${name}">${parts.join("")}</g>`,
  );
}

/** Frames that go from one transform to another and back. */
export function toAndFro(from: string, to: string): string {
  return `0%,100%{transform:${from}}50%{transform:${to}}`;
}

/** Frames that appear at the origin, grow while they drift, and fade. */
export function drifting(x: number, y: number): string {
  return `0%{opacity:0;transform:scale(.3)}20%,65%{opacity:1}100%{opacity:0;transform:translate(${x}px,${y}px) scale(1.15)}`;
}

export const TWINKLE = toAndFro("scale(.2)", "scale(1.15)");
