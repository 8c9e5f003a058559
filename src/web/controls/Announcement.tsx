import { Fragment, type ReactNode, useEffect, useState } from "react";

/** Hidden text that a screen reader says when it changes. It must be drawn, empty, beforehand. */
export function Announcement({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <p aria-live="polite" className="for-screen-readers">
      {children}
    </p>
  );
}

/** Long enough for a screen reader to have noticed a new screen and its live regions. */
const SETTLING_MILLIS = 300;

/**
 * Text for a live region that is drawn with its first words in it. A screen reader says only what
 * changes there, so those words are put in a second time, unless others have replaced them by then.
 */
export function SaidFromTheStart({ children }: { readonly children: string }): ReactNode {
  const [first] = useState(children);
  const [isRenewed, setIsRenewed] = useState(false);
  const isUnchanged = children === first;
  useEffect(() => {
    if (!isUnchanged) return;
    const timer = setTimeout(setIsRenewed, SETTLING_MILLIS, true);
    return () => clearTimeout(timer);
  }, [isUnchanged]);
  return <Fragment key={`${isRenewed}`}>{children}</Fragment>;
}
