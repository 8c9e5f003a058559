import type { MouseEvent, ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { cutOff } from "../offline/connection.ts";

interface Props {
  /** From the site's root. */
  readonly href: string;
  readonly children: ReactNode;
}

/** A link that loads the page afresh, to clear whatever broke, if there is a server to load from. */
export function WayOut({ href, children }: Props): ReactNode {
  function stayIfCutOff(event: MouseEvent): void {
    if (!cutOff.get()) return;
    event.preventDefault();
    navigate(href);
  }
  return (
    <a href={href} onClick={stayIfCutOff}>
      {children}
    </a>
  );
}
