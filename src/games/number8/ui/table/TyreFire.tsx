import type { ReactNode } from "react";
import { TYRE_FIRE_ART } from "../../theme/art.ts";
import styles from "./TyreFire.module.css";

const [WIDTH, HEIGHT] = [540, 540];

/** The picture three times over, as left, top, width and height, so that flames show all round a card. */
const BLAZES = [
  [75, -6, 390, 530],
  [-4, 170, 264, 370],
  [280, 150, 264, 390],
] as const;

/**
 * The picture animates itself, which in an `<img>` repaints it on every frame of a game. So it is
 * painted once, and what flickers is the canvas.
 */
export function TyreFire(): ReactNode {
  return (
    <span aria-hidden="true" className={styles.fire}>
      <canvas ref={paint} width={WIDTH} height={HEIGHT} />
      <i />
      <i />
      <i />
    </span>
  );
}

function paint(canvas: HTMLCanvasElement | null): void {
  if (!canvas) return;
  const picture = new Image();
  picture.onload = (): void => {
    const context = canvas.getContext("2d");
    for (const [x, y, width, height] of BLAZES) context?.drawImage(picture, x, y, width, height);
  };
  picture.src = TYRE_FIRE_ART;
}
