import type { Svg } from "../parts/pen.ts";
import { BLACKOUT } from "./blackout.ts";
import { DONUT_DAY } from "./donut-day.ts";
import { GARAGE_SALE } from "./garage-sale.ts";
import { LOTTERY } from "./lottery.ts";
import { MELTDOWN } from "./meltdown.ts";
import { MONORAIL } from "./monorail.ts";
import { SNOW_DAY } from "./snow-day.ts";
import { SPITE_FENCE } from "./spite-fence.ts";

/** The scene on each Springfield Event's card. The screen supplies its title. */
export const TWISTS: Record<string, Svg> = {
  "donut-day": DONUT_DAY,
  meltdown: MELTDOWN,
  "snow-day": SNOW_DAY,
  "garage-sale": GARAGE_SALE,
  blackout: BLACKOUT,
  monorail: MONORAIL,
  "spite-fence": SPITE_FENCE,
  lottery: LOTTERY,
};
