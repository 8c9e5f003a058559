import { type CSSProperties, Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import type { Cell } from "../../rules/board.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { areaBetween, cellName } from "./cells.ts";
import styles from "./Radar.module.css";
import { RadarMarks } from "./RadarMarks.tsx";
import { describeRadar } from "./radar-text.ts";
import { chosenRing } from "./rings.ts";

/** A phone gives the radar one pixel, which only a screen reader meets. */
const SMALLEST_DRAWN = 2;

/** The radar. Its scope is drawn only where it has room. */
export function Radar({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const frame = useRef<HTMLDivElement>(null);
  const [hasRoom, setHasRoom] = useState(false);
  useEffect(() => {
    const sizes = new ResizeObserver(([entry]) =>
      setHasRoom((entry?.contentRect.width ?? 0) >= SMALLEST_DRAWN),
    );
    if (frame.current) sizes.observe(frame.current);
    return () => sizes.disconnect();
  }, []);
  return (
    <div ref={frame} role="img" aria-label={describeRadar(view.radar, t)} className={styles.frame}>
      {hasRoom && <Scope view={view} />}
    </div>
  );
}

/** Its grid is the board's. It sweeps once after each move, and each contact flares in turn. */
function Scope({ view }: { readonly view: View }): ReactNode {
  const contacts = view.radar;
  const size = view.board.length;
  return (
    <div className={styles.scope} style={{ "--size": size }}>
      <Grid size={size} />
      <Fragment key={JSON.stringify(view.latest)}>
        <div className={styles.sweep} />
        <div className={styles.blips}>
          {contacts
            .filter((contact) => contact.kind === "cell")
            .map((cell) => (
              <div key={cellName(cell)} className={styles.contact} style={positionOf(cell, size)}>
                <span translate="no">{cellName(cell)}</span>
              </div>
            ))}
        </div>
      </Fragment>
      <RadarMarks
        contacts={contacts}
        chosen={chosenRing(view)}
        size={size}
        className={styles.marks}
      />
    </div>
  );
}

function Grid({ size }: { readonly size: number }): ReactNode {
  const lines = Array.from({ length: size + 1 }, (_, at) => `M${at} 0v${size}M0 ${at}h${size}`);
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${size} ${size}`} className={styles.grid}>
      <path d={lines.join("")} strokeWidth={1 / 24} />
    </svg>
  );
}

function positionOf(cell: Cell, size: number): CSSProperties {
  const centre = (size - 1) / 2;
  // In turns, clockwise from straight up, as the sweep goes.
  const bearing = (Math.atan2(cell.col - centre, centre - cell.row) / (2 * Math.PI) + 1) % 1;
  return { gridArea: areaBetween(cell, cell), "--bearing": bearing };
}
