import type { ReactNode } from "react";
import styles from "./Picture.module.css";

/** Strokes on a 24-unit square. */
const PATHS = {
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4M8.5 15.2h.1M12 15.2h.1M15.5 15.2h.1",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
  flame:
    "M12.5 3c.5 4.5 6 6.5 6 11.5a6.5 6.5 0 0 1-13 0c0-2 .8-3.7 2-5 .3 1.5 1 2.3 2 2.7C9 8.5 10 5 12.5 3z",
  podium: "M9 20V5h6v15M9 10.5H3.5V20h17v-6.5H15",
};

/** Decoration only: whatever holds it supplies the name. */
export function Picture({ name }: { readonly name: keyof typeof PATHS }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" className={styles.picture}>
      <path d={PATHS[name]} />
    </svg>
  );
}
