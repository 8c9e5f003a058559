import type { ReactNode } from "react";
import { LANDMARK, tourArt } from "../../../theme/tour-art.ts";
import type { StopId } from "../../../tour/stops.ts";

const VIEW_BOX = `${LANDMARK.left} ${LANDMARK.top} ${LANDMARK.width} ${LANDMARK.height}`;

interface Props {
  readonly stop: StopId;
  readonly className?: string;
}

/** A stop's landmark, sized by CSS. It has no label, since the stop's name is always beside it. */
export function StopPicture({ stop, className }: Props): ReactNode {
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true" className={className}>
      <use href={tourArt(stop)} />
    </svg>
  );
}
