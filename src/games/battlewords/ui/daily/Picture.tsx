import type { ReactNode } from "react";
import styles from "./Picture.module.css";

/** Strokes on a 24-unit square. */
const PATHS = {
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4M8.5 15.2h.1M12 15.2h.1M15.5 15.2h.1",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
  flame:
    "M11 2.5c4 2 5.5 5.5 4.7 9 1.2-.4 2.2-1.3 2.8-2.5 3 6-.5 12.5-6.5 12.5-5.5 0-9-5.5-6-10.5C8 7.8 11.5 7 11 2.5z",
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
