import type { ReactNode } from "react";

/** Never seen. A screen reader says it whenever it changes, so draw it before there is news. */
export function Announcement({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <p aria-live="polite" className="for-screen-readers">
      {children}
    </p>
  );
}
