import clsx from "clsx";
import type { ReactNode } from "react";
import look from "./look.module.css";

const SPIKES = 16;

/** The corners of a star whose tips are `radius` from its middle. */
function star(radius: number): string {
  return Array.from({ length: SPIKES * 2 }, (_, corner) => {
    const angle = (corner * Math.PI) / SPIKES;
    const reach = corner % 2 === 0 ? radius : radius * 0.8;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach].map((at) => at.toFixed(1));
  }).join(" ");
}

const [OUTER, INNER] = [star(48), star(37)];

/** A comic's starburst, turning behind whoever matters. Its `top` and `left` place its middle. */
export function Burst({ className }: { readonly className?: string }): ReactNode {
  return (
    <span className={clsx(look.burst, className)}>
      <svg aria-hidden="true" viewBox="-50 -50 100 100">
        <polygon points={OUTER} />
        <polygon points={INNER} />
      </svg>
    </span>
  );
}
