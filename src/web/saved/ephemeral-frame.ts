import Cookies from "js-cookie";

const PROBE = "rumpus-same-site";

/**
 * Whether what this page saves will be lost because another site frames it. WebKit, and so every
 * browser on an iPhone, keeps such a frame's storage only until the browser quits: see
 * https://webkit.org/tracking-prevention/. Chrome and Firefox keep it, apart from the site's own.
 */
export function isInEphemeralFrame(): boolean {
  return window.top !== window.self && navigator.vendor.startsWith("Apple") && !isSameSite();
}

/** Only the browser knows which domains are one site, and it keeps a Lax cookie only within one. */
function isSameSite(): boolean {
  Cookies.set(PROBE, "1", { sameSite: "lax" });
  const isKept = Cookies.get(PROBE) !== undefined;
  Cookies.remove(PROBE, { sameSite: "lax" });
  return isKept;
}
