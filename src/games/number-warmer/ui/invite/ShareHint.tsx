import type { ReactNode } from "react";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** What a host tells their guest to do. It gives the address only if another device could use it. */
export function ShareHint(): ReactNode {
  const t = useText();
  const site = THIS_COMPUTER.includes(location.hostname) ? label.title : location.host;
  return t("host.share", { site });
}
