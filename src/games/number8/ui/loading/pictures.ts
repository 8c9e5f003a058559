import { PACK } from "../../rules/cards.ts";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import type { View } from "../../rules/view.ts";
import * as art from "../../theme/art.ts";
import { cardArt } from "../cards/card-art.ts";
import { WELCOMERS } from "../menu/Cast.tsx";

/** Held for as long as the page lasts, so that the browser keeps them ready to draw. */
const fetched = new Map<string, HTMLImageElement>();

/** Resolves when each has arrived or failed: a missing picture must not stop the game. */
export async function preload(addresses: readonly string[]): Promise<void> {
  await Promise.allSettled(
    addresses.map((address) => {
      const image = fetched.get(address) ?? Object.assign(new Image(), { src: address });
      fetched.set(address, image);
      return image.decode();
    }),
  );
}

/** What the opening screen would look broken without: a game's table, or else the menu. */
export function firstPictures(view: View | undefined): string[] {
  const pictures = view
    ? [art.BACK_ART, ...[...view.hand, ...view.discards.slice(-1)].map(cardArt)]
    : [art.backgroundArt("springfield"), ...WELCOMERS.map(art.figureArt)];
  return [art.buttonArt("donut", "normal"), ...pictures];
}

/** What can appear without warning, the most urgent first. */
const LATER_PICTURES: readonly string[] = [
  ...art.CAST.map(art.avatarArt),
  art.BACK_ART,
  ...new Set(PACK.map(cardArt)),
  art.TYRE_FIRE_ART,
  art.SCORCH_ART,
  ...art.BUTTON_STYLES.flatMap((look) =>
    art.BUTTON_STATES.map((state) => art.buttonArt(look, state)),
  ),
  ...art.BACKGROUNDS.map(art.backgroundArt),
  ...STANDARD_PHASES.map((_, index) => art.phaseArt(index + 1)),
  art.NUMBER8_ANIMATION,
  art.PLUM_ANIMATION,
  art.SKIP_ANIMATION,
  art.WOOHOO_ANIMATION,
];

/** Fewer than a browser's six connections, so that what a screen needs now never has to queue. */
const AT_A_TIME = 4;

export async function preloadTheRest(): Promise<void> {
  for (let next = 0; next < LATER_PICTURES.length; next += AT_A_TIME) {
    await preload(LATER_PICTURES.slice(next, next + AT_A_TIME));
  }
}
