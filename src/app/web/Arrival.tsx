import { useEffect } from "react";
import { usePathname } from "wouter/use-browser-location";
import { catchFocusAtTitle } from "#web/frame/dropped-focus.ts";

/** A page that has only just loaded is read from its top, and needs no help. */
let lastPath = location.pathname;

/** Goes after a screen. Catches the focus that a link dropped, unless that screen has caught it. */
export function Arrival(): null {
  const path = usePathname();
  useEffect(() => {
    if (path !== lastPath) catchFocusAtTitle();
    lastPath = path;
  }, [path]);
  return null;
}
