import { BLUE, GREEN, RED, YELLOW } from "./palette.ts";
import { starPath } from "./pen.ts";
import { HEART } from "./props.ts";

export const COLOURS = ["red", "green", "blue", "yellow"] as const;
export type Colour = (typeof COLOURS)[number];

export interface Tones {
  base: string;
  ray: string;
  glow: string;
  floor: string;
}

interface Suit extends Tones {
  /** The outline of the colour's shape, for players who cannot tell the colours apart. */
  mark: string;
  /** A tone of the colour that shows on cream. */
  deep: string;
}

export const SUITS: Record<Colour, Suit> = {
  red: { base: RED, ray: "#F73B38", glow: "#FF8E7A", floor: "#D21424", deep: RED, mark: HEART },
  green: {
    base: GREEN,
    ray: "#68B93A",
    glow: "#C2EA8C",
    floor: "#4FA636",
    deep: "#3F9E2C",
    mark: "M0-27L28 22H-28Z",
  },
  blue: {
    base: BLUE,
    ray: "#4166C8",
    glow: "#86AEF5",
    floor: "#3152B4",
    deep: "#2F57C9",
    mark: "M-21-21H21V21H-21Z",
  },
  yellow: {
    base: YELLOW,
    ray: "#FFE445",
    glow: "#FFF5B0",
    floor: "#FCCB0A",
    deep: "#F7BE00",
    mark: starPath(5, 30, 15),
  },
};
