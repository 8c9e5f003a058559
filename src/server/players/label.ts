import Bowser from "bowser";
import { type DeviceLabel, TOUCH_HEADER } from "#engine/api/device.ts";

/** Real user agents are under half of this, and the library's patterns are slow on long text. */
const LONGEST_USER_AGENT = 400;

const SHAPES: Readonly<Record<string, DeviceLabel["shape"]>> = {
  mobile: "phone",
  tablet: "tablet",
  desktop: "computer",
};

/** Names the device that sent a request. No text of the sender's own choosing gets into it. */
export function labelOf(headers: Headers): DeviceLabel {
  const userAgent = headers.get("User-Agent")?.slice(0, LONGEST_USER_AGENT);
  if (!userAgent) return {};
  const parsed = Bowser.parse(userAgent);
  const browser = ifListed(parsed.browser.name, Bowser.BROWSER_MAP);
  const system = ifListed(parsed.os.name, Bowser.OS_MAP);
  const shape = SHAPES[parsed.platform.type ?? ""];
  // Safari on an iPad says that it is on a Mac, and no Mac has a touch screen.
  const isIPad =
    system === "iOS" ? shape === "tablet" : system === "macOS" && headers.has(TOUCH_HEADER);
  if (isIPad) return { browser, system: "iPad", shape: "tablet" };
  return { browser, system: { iOS: "iPhone", macOS: "Mac" }[system ?? ""] ?? system, shape };
}

/** For a browser that it does not know, the library gives the start of the user agent. */
function ifListed(name: string | undefined, known: Record<string, string>): string | undefined {
  return Object.values(known).find((each) => each === name);
}
