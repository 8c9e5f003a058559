import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { catchFocus } from "#web/frame/focus.ts";

/** A screen's heading. It catches the focus that was dropped when the last screen went. */
export function SceneTitle(props: ComponentProps<"h1">): ReactNode {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    catchFocus(title.current);
  }, []);
  return <h1 ref={title} tabIndex={-1} {...props} />;
}
