import type { ReactNode } from "react";

/** Hidden text that a screen reader says when it changes. It must be drawn, empty, beforehand. */
export function Announcement({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <p aria-live="polite" className="for-screen-readers">
      {children}
    </p>
  );
}
