import type { Twist } from "../../rules/twists.ts";

export const en = {
  title: "Springfield Events",
  about:
    "Each round opens with one of these, which bends one rule for that round. A tie-break has none.",
  banner: "This round in Springfield",
  chip: "This round’s event: {{name}}",
  dismiss: "Got it!",
  twist: {
    "donut-day": { name: "Donut Day", rule: "Every hand is dealt at least one Wild." },
    meltdown: { name: "Meltdown", rule: "Every hand is dealt twelve cards instead of ten." },
    "snow-day": { name: "Snow Day", rule: "Skips skip nobody." },
    "garage-sale": {
      name: "Garage Sale",
      rule: "Two for the price of one: a Skip costs two turns.",
    },
    blackout: { name: "Blackout", rule: "Nobody may take from the discard pile." },
    monorail: {
      name: "Monorail",
      rule: "Your phase’s biggest group needs one card fewer, unless it is a pair.",
    },
    "spite-fence": { name: "Spite Fence", rule: "You may hit only on your own groups." },
    lottery: {
      name: "Lottery",
      rule: "Whoever goes out moves on two phases, though never past the last one.",
    },
  } satisfies Record<Twist, { name: string; rule: string }>,
};
