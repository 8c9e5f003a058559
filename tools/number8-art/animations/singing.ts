import { BARNEY, BURP, MICROPHONE } from "../cast/barney.ts";
import { hand, limb, standing } from "../parts/bean.ts";
import { letters } from "../parts/lettering.ts";
import { drifting, moving } from "../parts/motion.ts";
import { BROWN, CREAM, PINK, TEAL, WHITE, YELLOW } from "../parts/palette.ts";
import { at, type Svg } from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { footing, note, twoNotes } from "../parts/props.ts";

/** Two seconds: he sings the number, then burps. */
export function singing(): Svg {
  const sway = {
    name: "sway",
    seconds: 2,
    frames:
      "0%,50%,100%{transform:rotate(-4deg)}25%{transform:rotate(4deg)}60%{transform:scale(1.08,.9)}70%{transform:rotate(-7deg) scale(.95,1.07)}",
  };
  const burping = {
    name: "burping",
    seconds: 2,
    easing: "step-end",
    frames: "0%{opacity:1}56%{opacity:0}94%{opacity:1}",
  };
  const burp = {
    name: "burp",
    seconds: 2,
    frames:
      "0%,60%{opacity:0;transform:scale(.1)}70%{opacity:1;transform:scale(1.12)}76%,92%{opacity:1;transform:scale(1)}100%{opacity:0;transform:scale(1.1)}",
  };
  const eight = {
    name: "eight",
    seconds: 2,
    frames:
      "0%{opacity:0;transform:scale(.2)}12%{opacity:1;transform:scale(1.15) rotate(8deg)}22%,52%{opacity:1;transform:none}64%,100%{opacity:0;transform:translateY(-16px)}",
  };
  return picture(
    400,
    300,
    at(
      180,
      160,
      {},
      footing(-16, 126, 122),
      standing(CREAM, BROWN),
      at(
        0,
        90,
        {},
        moving(
          sway,
          at(
            0,
            -90,
            {},
            limb("M60 36Q100 60 112 30", WHITE),
            hand(116, 20, "open", { turn: 30, mirror: true }),
            BARNEY.body(["anxious", "shout"]),
            moving(burping, BARNEY.body(["shut", "sing"])),
          ),
        ),
      ),
      limb("M-70 46Q-92 84-122 70", WHITE),
      at(-126, 4, {}, MICROPHONE),
      hand(-124, 68, "fist", { turn: -80 }),
    ),
    at(322, 52, {}, moving(eight, letters("8", 0, 30, 92, { fill: YELLOW, edge: 5 }))),
    at(266, 144, {}, moving(burp, at(58, -22, { turn: -6 }, BURP))),
    ...[twoNotes(0, 0, PINK), note(0, 0, TEAL), note(0, 0, YELLOW)].map((drawn, i) =>
      at(
        [52, 350, 84][i] ?? 0,
        [84, 236, 66][i] ?? 0,
        { size: 0.85 },
        moving(
          {
            name: `note${i}`,
            seconds: 2,
            lead: i * 0.7,
            frames: drifting(i === 1 ? 14 : -14, -38),
            easing: "linear",
          },
          drawn,
        ),
      ),
    ),
  );
}
