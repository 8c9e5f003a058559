import { LIME, WHITE } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  faint,
  layers,
  line,
  oval,
  patch,
  puff,
  shade,
  shape,
  times,
  tube,
} from "../../parts/pen.ts";
import { donut, HEART } from "../../parts/props.ts";
import { bush, glow, LAMPLIGHT, pine } from "../parts.ts";
import { car, cottage, grounded, lamp, outlined, rocks, tree, tuft, windows } from "./pieces.ts";

export const DUSK = outlined("#7D4A78", {
  factory: grounded(
    78,
    puff(
      [
        [46, -132, 10],
        [58, -144, 13],
      ],
      "#F5C9CE",
      0,
    ),
    shape("M34-60l3-58h16l3 58Z", "#C97F8E", 3.5),
    shape("M-66 0V-62L-30-88V-62L6-88V-62H66V0Z", "#B585B0", 3.5),
    windows(-54, -46, 5, 1, LAMPLIGHT),
  ),
  "water-tower": grounded(
    50,
    line("M-34 0L-24-70M34 0L24-70M-32-12L26-56M32-12L-26-56", 4.5),
    box(-38, -120, 76, 54, 12, "#F5C2B8", 3.5),
    line("M-36-102h72M-36-84h72", 2.5),
    shape("M-46-116L0-146L46-116Z", "#A878B0", 3.5),
  ),
  caravan: grounded(
    72,
    line("M54-18h22V0", 4),
    shape("M-62-14V-50Q-62-80-30-80H24Q56-80 56-44V-14Z", "#FBDCCB", 3.5),
    patch("M-60-34H54v12H-60Z", "#7DB5C2"),
    box(-46, -64, 40, 22, 8, LAMPLIGHT, 3),
    box(12, -64, 24, 50, 6, "#D98A9A", 3),
    disc(-22, -11, 12, "#8A6490", 3.5),
  ),
  windmill: grounded(
    50,
    shape("M-32 0L-18-92Q0-112 18-92L32 0Z", "#E8B0B0", 3.5),
    box(-9, -30, 18, 30, 7, LAMPLIGHT, 3),
    times(4, (i) => at(0, -90, { turn: i * 90 + 35 }, shape("M0 0V-62H17V-16H0", "#FCE4D4", 3.5))),
  ),
  "drive-in": grounded(
    72,
    line("M-44-50V-14M44-50V-14", 6),
    box(-66, -126, 132, 78, 4, "#FFF1E4", 3.5),
    at(0, -88, { size: 0.8 }, patch(HEART, "#F08FA8")),
    at(-32, 0, { size: 0.7 }, car("#7DB5C2")),
    at(36, 2, { size: 0.7, mirror: true }, car("#F5C26B")),
  ),
  palm: grounded(
    26,
    tube("M-4 0Q8-36 2-72", "#C98F7D", 7, 3),
    at(
      2,
      -74,
      {},
      bothSides(shape("M0 0Q24-16 42 12Q20 2 0 0Q6-32 34-22Q16-14 0 0Z", "#7FA88A", 3.5)),
    ),
  ),
  "dusk-tree": tree("#B86FA0", "#DB9ABD"),
  "dusk-rocks": rocks("#D9A3B0"),
  "dusk-lamp": lamp("#A878B0", true),
  reeds: tuft("#A8628C"),
  pebbles: faint(0.4, oval(-9, -5, 10, 6, "#FFE0D0", 0), oval(11, -1, 6, 4, "#FFE0D0", 0)),
});

export const NIGHT = outlined("#1E2552", {
  wood: grounded(
    76,
    pine(-44, -10, 0.85, "#2C6A78"),
    pine(42, -12, 0.95, "#2C6A78"),
    pine(0, 2, 1.2, "#35808A"),
  ),
  crag: grounded(
    80,
    shape("M-76 0L-44-72L-28-60L4-128L44-62L54-70L78 0Z", "#6470AD", 3.5),
    patch("M4-124L25-90L11-96L2-84L-5-96L-13-88Z", "#D5DCFA"),
    shade("M4-128L44-62L54-70L78 0H20L24-52Z"),
  ),
  cabin: layers(glow(-26, -34, 56), cottage("#8A6F94", "#4F4A8C", LAMPLIGHT)),
  saucer: layers(
    faint(0.3, patch("M-18-104H18L52-4Q0 14-52-4Z", LIME)),
    donut(0, -46, { size: 0.46, turn: 20 }),
    shape("M-24-118C-24-150 24-150 24-118Z", "#9FE0D0", 3.5),
    oval(0, -112, 56, 14, "#9AA3D6", 3.5),
    line("M-34-112v.1M0-107v.1M34-112v.1", 7, LAMPLIGHT),
  ),
  pine: grounded(32, pine(0, 0, 0.88, "#35808A")),
  spruce: grounded(30, pine(0, 0, 0.78, "#3F6FA0")),
  "watchful-bush": grounded(
    38,
    at(0, 0, { size: 1.4 }, bush(0, 0, "#2C6A78")),
    oval(-7, -16, 4, 6, LAMPLIGHT, 0),
    oval(7, -16, 4, 6, LAMPLIGHT, 0),
  ),
  lantern: lamp("#6470AD", true),
  fireflies: layers(
    glow(-10, -20, 13, LIME),
    glow(13, -6, 10, LIME),
    line("M-10-20v.1M13-6v.1", 5, "#F0FFB0"),
  ),
  toadstool: layers(
    box(-4, -12, 8, 12, 3, "#D5DCFA", 2.5),
    shape("M-14-10C-12-30 12-30 14-10Z", "#C77FD9", 2.5),
    line("M-5-17v.1M5-15v.1", 4, WHITE),
  ),
  heather: tuft("#5A7FB0"),
});
