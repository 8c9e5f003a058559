import type { ReactNode } from "react";
import type { GameBox } from "../game-box.ts";
import { useLanguage } from "../text/language.ts";
import { useSharedText } from "../text/text.ts";
import { WayOut } from "./WayOut.tsx";

/** A link to a game's first screen, from any other of its addresses. */
export function WayBack({ box }: { readonly box: GameBox }): ReactNode {
  const t = useSharedText();
  const game = box.words[useLanguage()].title;
  const first = `/${box.id}`;
  if (["/", first].includes(location.pathname + location.search)) return null;
  return <WayOut href={first}>{t("play", { game })}</WayOut>;
}
