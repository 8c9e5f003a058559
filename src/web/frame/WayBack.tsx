import type { ReactNode } from "react";
import type { GameBox } from "../game-box.ts";
import { useFrameText } from "../text/frame-text.ts";
import { WayOut } from "./WayOut.tsx";

/** A link to a game's first screen, from any other of its addresses. */
export function WayBack({ box }: { readonly box: GameBox }): ReactNode {
  const t = useFrameText();
  const game = box.useText()("title");
  const first = `/${box.id}`;
  if (["/", first].includes(location.pathname + location.search)) return null;
  return <WayOut href={first}>{t("play", { game })}</WayOut>;
}
