import { BEAN } from "../../parts/bean.ts";
import { WHITE } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  layers,
  line,
  oval,
  patch,
  shape,
  times,
  tube,
} from "../../parts/pen.ts";
import { donut } from "../../parts/props.ts";
import {
  car,
  cottage,
  flowers,
  grounded,
  lamp,
  offices,
  outlined,
  tree,
  tuft,
  windows,
} from "./pieces.ts";

export const MORNING = outlined("#478A4E", {
  "cottage-pink": cottage("#FAD9E4", "#E8907F", "#E6F7FF"),
  "cottage-yellow": cottage("#FFEBAE", "#8FA5E0", "#E6F7FF"),
  "cottage-mint": cottage("#DDF5EA", "#C7976F", "#E6F7FF"),
  washing: grounded(
    70,
    tube("M-66 0V-80M66 0V-80", "#D9B384", 3, 2.5),
    line("M-66-74Q0-58 66-74", 2.5),
    shape("M-50-70l30 4l8 12l-9 5l-3 22l-26-3l2-22l-9-6Z", WHITE, 3),
    shape("M-4-66h34l3 40H18L13-48L9-26H-6Z", "#8FB5F0", 3),
    shape("M42-69l11-2l2 20l6 4l-5 8l-12-6Z", "#F5A0B8", 3),
  ),
  swing: grounded(
    66,
    tube("M-64 0L-46-92L-30 0M64 0L46-92L30 0M-46-92H46", "#F0968A", 4, 3),
    line("M-14-88l6 60M12-88l6 60", 2.5),
    box(-14, -30, 38, 8, 3, "#FFE070", 3),
  ),
  allotment: layers(
    box(-70, -62, 140, 62, 14, "#C7976F", 3.5),
    line("M-56-38H56M-56-12H56", 4, "#AD7C56"),
    times(
      4,
      (i) =>
        disc(i * 32 - 48, -46, 11, "#9BDD7A", 3) +
        oval(i * 32 - 48, -19, 13, 10, "#FFAE57", 3) +
        line(`M${i * 32 - 48}-33v7`, 3),
    ),
  ),
  "paddling-pool": grounded(
    72,
    shape("M-64-30v16a64 20 0 0 0 128 0v-16Z", "#F5A0B8", 3.5),
    oval(0, -30, 64, 22, "#FBD0DE", 3.5),
    oval(0, -29, 50, 14, "#9FDDF2", 3),
    shape("M-26-30L-2-70Q0-44 14-30Z", "#A9B4D0", 3),
    line("M-36-27q8 5 16 0t16 0t16 0t16 0", 3.5, WHITE),
  ),
  kennel: grounded(
    66,
    shape("M-52 0V-52L-12-86L28-52V0Z", "#F5C98F", 3.5),
    tube("M-60-48L-12-90L36-48", "#E8907F", 7, 3),
    shape("M-32 0V-30a20 20 0 0 1 40 0V0Z", "#7A6A5C", 3),
    line("M-19-24v3M-5-24v3", 7, WHITE),
    tube("M-22-62h20M-24-65v6M0-65v6", WHITE, 5, 2.5),
    shape("M38 2l4-14h24l4 14Z", "#8FA5E0", 3),
  ),
  oak: tree("#68BE5E", "#A5E08C"),
  "apple-tree": tree("#7CCB62", "#B5E89A", "#F0705F"),
  "cherry-tree": tree("#FBC4DA", "#FFE8F1", WHITE),
  daisies: flowers(WHITE),
  pinks: flowers("#FFB3D1"),
  grass: tuft("#6DB854"),
});

const PIGEON = layers(
  line("M0-4v5", 2.5),
  shape("M-16-14L-4-15Q0-28 9-22L15-19L10-16Q8 4-16-14Z", "#D5D0E4", 2.5),
);

export const AFTERNOON = outlined("#A87A5C", {
  "offices-lilac": offices(4, "#D3C0EE", "#A893DB"),
  "offices-brick": offices(3, "#F2B196", "#D98A78"),
  "offices-blue": offices(4, "#AEDAE6", "#7DB5CF"),
  boutique: grounded(
    76,
    box(-62, -96, 124, 96, 2, "#FFF1D0", 3.5),
    box(-67, -104, 134, 12, 3, "#8FCDB5", 3.5),
    box(-50, -50, 60, 36, 3, "#D5EEF5", 3),
    box(22, -50, 28, 50, 3, "#8FCDB5", 3),
    times(6, (i) =>
      shape(`M${i * 22 - 66}-78h22v16a11 11 0 0 1-22 0Z`, i % 2 ? WHITE : "#F5A0A8", 3),
    ),
  ),
  fountain: grounded(
    76,
    shape("M-66-26v14a66 18 0 0 0 132 0v-14Z", "#E8DCD2", 3.5),
    oval(0, -26, 66, 18, "#9FDDF2", 3.5),
    box(-7, -62, 14, 38, 4, "#F5EDE4", 3),
    shape("M-28-66H28Q0-40-28-66Z", "#F5EDE4", 3),
    bothSides(line("M0-70C4-120 44-104 46-38M2-70Q16-92 24-72", 5, "#74CBEE")),
  ),
  bus: grounded(
    76,
    box(-70, -86, 140, 76, 14, "#8FCDB5", 3.5),
    windows(-56, -74, 5, 2, "#FFF6DA"),
    line("M-68-24H68", 4, WHITE),
    bothSides(disc(40, -10, 12, "#8A7484", 3.5)),
  ),
  statue: grounded(
    58,
    box(-46, -14, 92, 14, 3, "#E8DCD2", 3.5),
    box(-32, -46, 64, 32, 2, "#F5EDE4", 3.5),
    at(
      0,
      -80,
      { size: 0.38 },
      tube("M60 20L104-60", "#9CCFBF", 16, 9),
      shape(BEAN, "#9CCFBF", 9),
      line("M-36-40h20M16-40h20M-18-8Q0 8 18-8", 9),
    ),
    donut(42, -114, { size: 0.36 }, "#9CCFBF"),
    at(0, -118, {}, PIGEON),
  ),
  "street-tree": layers(oval(0, -2, 34, 11, "#B5D67A", 3), tree("#A3CC62", "#CFE896")),
  "autumn-tree": tree("#F5B35C", "#FFD996"),
  "car-red": car("#F0968A"),
  taxi: car("#FFD95C"),
  "street-lamp": lamp("#8FB5B0", false),
  "cafe-table": grounded(
    36,
    line("M0 0V-70M-30 0v-26M-30-12h12V0M30 0v-26M30-12H18V0", 3.5),
    box(-17, -28, 34, 6, 3, WHITE, 3),
    shape("M-40-56Q0-104 40-56Z", "#F5A0A8", 3.5),
    patch("M-13-58Q0-100 13-58Z", WHITE),
  ),
  cobbles: patch("M-22-20h20v9h-20ZM2-20h20v9H2ZM-10-8h20v9h-20Z", "#E8BE84"),
  pigeon: PIGEON,
});
