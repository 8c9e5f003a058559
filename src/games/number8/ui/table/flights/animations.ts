import type { Millis } from "#engine/game.ts";
import { cameoArt } from "../../../theme/art.ts";
import { cardArt } from "../../cards/CardFace.tsx";
import { type Cameo, type Flight, ON_ITS_WAY } from "./flights.ts";

export interface Timing {
  readonly delay: Millis;
  readonly duration: Millis;
  /** The card is in the air already, so it goes straight on and does not take off again. */
  readonly isUnderWay?: boolean;
}

const CARD_SHAPE = 5 / 7;

/** Flies a picture of the card in an arc. The table under it already shows the result of the move. */
export function fly(
  layer: Element,
  { face, id }: Flight,
  from: DOMRect,
  to: DOMRect,
  timing: Timing,
): void {
  // Drawn at its largest and only ever scaled down, so it is painted once and stays sharp.
  const height = Math.max(from.height, to.height, 72);
  const width = height * CARD_SHAPE;
  const [start, end] = [middleOf(from), middleOf(to)];
  const pose = (x: number, y: number, tall: number, tilt: number): string =>
    `translate(${x - width / 2}px, ${y - height / 2}px) rotate(${tilt}deg) scale(${tall / height})`;
  const lean = Math.sign(end.x - start.x) * 9;
  const takeOff = pose(start.x, start.y, from.height, 0);
  const midway = pose(
    (start.x + end.x) / 2 + lean,
    (start.y + end.y) / 2 - height / 6,
    height,
    lean,
  );

  const image = picture(cardArt(face), "card", width, height);
  if (id) image.dataset.flying = id;
  const glide = { transform: takeOff, opacity: 1, easing: "cubic-bezier(.2, .4, .4, 1)" };
  const arc = [
    { ...glide, easing: "cubic-bezier(.4, 0, .8, .7)" },
    { ...glide, transform: midway, offset: 0.45 },
  ];
  show(layer, image, timing, [
    ...(timing.isUnderWay ? [glide] : arc),
    { transform: pose(end.x, end.y, to.height, 0), opacity: 1 },
  ]);
}

/** Keeps the real card unseen until its picture lands, and turns it over if that came face down. */
export function awaitLanding(
  card: Element,
  { face, id }: Flight,
  { delay, duration }: Timing,
): void {
  const landing = delay + duration;
  card.animate({ opacity: [0, 0] }, landing);
  if (face || id === ON_ITS_WAY) return;
  card.animate({ scale: ["0.1 1", "1 1"] }, { delay: landing, duration: duration / 3 });
}

/** The plum bobs up from its group, and the train runs across the mat of whoever was skipped. */
export function playCameo(
  layer: Element,
  { who }: Cameo,
  at: DOMRect,
  landed: Timing,
  size: number,
): void {
  const timing = { delay: landed.delay + landed.duration / 2, duration: 900 + landed.duration * 2 };
  const { x, y } = middleOf(at);
  const pose = (across: number, down: number, scale: number): string =>
    `translate(${across - size / 2}px, ${Math.max(0, down - size / 2)}px) scale(${scale})`;

  if (who === "plum") {
    const above = at.top - size * 0.3;
    show(layer, picture(cameoArt(who), who, size, size), timing, [
      { transform: pose(x, y, 0.2), opacity: 0, easing: "cubic-bezier(.3, 1.5, .6, 1)" },
      { transform: pose(x, above, 1), opacity: 1, offset: 0.2 },
      { transform: pose(x, above - 8, 1), opacity: 1, offset: 0.85 },
      { transform: pose(x, above - 24, 0.8), opacity: 0 },
    ]);
    return;
  }
  const reach = Math.min(at.width / 2, size * 2);
  show(layer, picture(cameoArt(who), who, size, size), timing, [
    { transform: pose(x + reach, y, 1), opacity: 0, easing: "ease-out" },
    { transform: pose(x + reach / 5, y, 1), opacity: 1, offset: 0.25 },
    { transform: pose(x - reach / 5, y, 1), opacity: 1, offset: 0.8, easing: "ease-in" },
    { transform: pose(x - reach, y, 1), opacity: 0 },
  ]);
}

function picture(art: string, kind: string, width: number, height: number): HTMLImageElement {
  const image = Object.assign(new Image(width, height), { src: art, alt: "" });
  image.dataset.kind = kind;
  return image;
}

function show(layer: Element, image: Element, timing: Timing, keyframes: Keyframe[]): void {
  layer.append(image);
  const animation = image.animate(keyframes, timing);
  animation.onfinish = animation.oncancel = (): void => image.remove();
}

function middleOf({ left, top, width, height }: DOMRect): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 };
}
