import { type ReactNode, useState } from "react";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Logbook } from "../lazy.ts";
import styles from "./LogbookButton.module.css";

export function LogbookButton({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  const label = t("panel.logbook");
  return (
    <div className={styles.corner}>
      <button
        type="button"
        aria-label={label}
        title={label}
        className={styles.book}
        onClick={() => setOpen(true)}
      >
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <path d="M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20" />
        </svg>
      </button>
      {open && <Logbook view={view} onClose={() => setOpen(false)} />}
    </div>
  );
}
