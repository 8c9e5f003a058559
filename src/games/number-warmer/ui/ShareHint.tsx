import type { ReactNode } from "react";
import { useText } from "./text.ts";

/** What a host tells their guest to do. */
export function ShareHint(): ReactNode {
  const t = useText();
  return t("host.share", { address: `${location.host}/number-warmer` });
}
