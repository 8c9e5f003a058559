import { useEffect, useEffectEvent, useState } from "react";
import { useObservable } from "#web/state/observable.ts";
import { isAlbum, lateAlbums, openAlbum } from "../../theme/albums.ts";
import { filesOf, packPictures } from "../../theme/art.ts";
import { dropPackPicture, useChosenPack } from "../menu/chosen-pack.ts";

/** On a slow network, a screen that fills in is better than a longer wait. */
const LONGEST_WAIT_MILLIS = 1500;

/** The first screen is drawn, and asks for what it shows, before any other picture is fetched. */
const HEAD_START_MILLIS = 200;

/** By name, the pictures that a screen would look broken without. The others fill in. */
const FIRST = {
  menu: /^ui-button-/,
  table: /^(ui-button|card|avatar|icon-phase)-/,
};

/** What can appear without warning. */
const LATER = /^(ui-discard|figure|badge|background|animation(?!-loading))-/;
/** Opening an SVG keeps a slow phone from answering a tap, so these are fetched one by one. */
const BETWEEN_LATER_MILLIS = 400;

/**
 * Whether the first screen's pictures have loaded, or the wait for them is over. Pass undefined until
 * it is known which screen that is. The rest load afterwards, and again for each card pack chosen.
 * The caller renders again when pictures change or come late, so it belongs above every screen.
 */
export function usePictures(screen: keyof typeof FIRST | undefined): boolean {
  const [arrived, setArrived] = useState(false);
  const pack = useChosenPack();
  useObservable(lateAlbums);
  const known = screen !== undefined;
  const fetchFirst = useEffectEvent(() => preload(screen ? filesOf(FIRST[screen]) : []));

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

async function preloadTheRest(): Promise<void> {
  await pause(HEAD_START_MILLIS);
  await preload([...filesOf(FIRST.table), ...new Set(packPictures.get()?.values())]);
  for (const file of filesOf(LATER)) {
    await pause(BETWEEN_LATER_MILLIS);
    await preload([file]);
  }
}

function pause(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** Resolves when each has arrived or failed: a missing picture must not stop the game. */
async function preload(files: readonly string[]): Promise<void> {
  await Promise.all(
    files.map((file) =>
      (isAlbum(file) ? openAlbum(file) : decode(file)).catch(() => dropPackPicture(file)),
    ),
  );
}

/** Held for as long as the page lasts, so that the browser keeps them ready to draw. */
const decoded = new Map<string, HTMLImageElement>();

async function decode(file: string): Promise<void> {
  const image = decoded.get(file) ?? Object.assign(new Image(), { src: file });
  decoded.set(file, image);
  try {
    await image.decode();
  } catch (error) {
    // Decoding also fails when memory is short, though the picture is there to be drawn.
    if (image.naturalWidth > 0) return;
    decoded.delete(file);
    throw error;
  }
}
