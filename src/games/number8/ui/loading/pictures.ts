import { useEffect, useEffectEvent, useState } from "react";
import { PACK } from "../../rules/cards.ts";
import { STANDARD_PHASES } from "../../rules/phases.ts";
import type { View } from "../../rules/view.ts";
import * as art from "../../theme/art.ts";
import { cardArt } from "../cards/CardFace.tsx";
import { dropPackPicture, useChosenPack } from "../menu/chosen-pack.ts";
import { MENU_CAST } from "../menu/MainMenu.tsx";

/** On a slow network, a screen that fills in is better than a longer wait. */
const LONGEST_WAIT_MILLIS = 1500;

/**
 * Whether the `first` pictures have loaded, or the wait for them is over. Pass undefined until it is
 * known which they are. The rest load afterwards, and again whenever another card pack is chosen.
 */
export function usePictures(first: readonly string[] | undefined): boolean {
  const [arrived, setArrived] = useState(false);
  const pack = useChosenPack();
  const known = first !== undefined;
  const fetchFirst = useEffectEvent(() => preload(first ?? []));

  useEffect(() => {
    if (!known) return;
    const timer = setTimeout(setArrived, LONGEST_WAIT_MILLIS, true);
    return () => clearTimeout(timer);
  }, [known]);

  useEffect(() => {
    if (!known || !pack) return;
    void fetchFirst().then(() => {
      setArrived(true);
      return preloadTheRest();
    });
  }, [known, pack]);

  return arrived;
}

/** Held for as long as the page lasts, so that the browser keeps them ready to draw. */
const fetched = new Map<string, HTMLImageElement>();

/** Resolves when each has arrived or failed: a missing picture must not stop the game. */
async function preload(addresses: readonly string[]): Promise<void> {
  await Promise.all(
    addresses.map(async (address) => {
      const image = fetched.get(address) ?? Object.assign(new Image(), { src: address });
      fetched.set(address, image);
      try {
        await image.decode();
      } catch {
        // Decoding also fails when memory is short, though the picture is there to be drawn.
        if (image.naturalWidth > 0) return;
        fetched.delete(address);
        dropPackPicture(address);
      }
    }),
  );
}

/** What the opening screen would look broken without: a game's table, or else the menu. */
export function firstPictures(view: View | undefined): string[] {
  const pictures = view
    ? [art.backArt(), ...[...view.hand, ...view.discards.slice(-1)].map(cardArt)]
    : [art.backgroundArt("springfield"), ...MENU_CAST.map(art.figureArt)];
  return [art.buttonArt("donut", "normal"), ...pictures];
}

/** What can appear without warning, the most urgent first. */
function laterPictures(): string[] {
  return [
    ...art.CAST.map(art.avatarArt),
    art.backArt(),
    ...PACK.map(cardArt),
    art.TYRE_FIRE_ART,
    art.SCORCH_ART,
    ...art.BUTTON_STYLES.flatMap((look) =>
      art.BUTTON_STATES.map((state) => art.buttonArt(look, state)),
    ),
    ...art.BACKGROUNDS.map(art.backgroundArt),
    ...STANDARD_PHASES.map((_, index) => art.phaseArt(index + 1)),
    art.NUMBER8_ANIMATION,
    art.cameoArt("plum"),
    art.cameoArt("train"),
    art.WOOHOO_ANIMATION,
    ...(art.packPictures.get()?.values() ?? []),
  ];
}

/** Fewer than a browser's six connections, so that what a screen needs now never has to queue. */
const AT_A_TIME = 4;

async function preloadTheRest(): Promise<void> {
  const pictures = [...new Set(laterPictures())];
  for (let next = 0; next < pictures.length; next += AT_A_TIME) {
    await preload(pictures.slice(next, next + AT_A_TIME));
  }
}
