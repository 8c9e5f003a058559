import { type ReactNode, use } from "react";
import { OpenBox } from "../game-box.ts";
import { useSharedText } from "../text/text.ts";
import { DeadEnd } from "./DeadEnd.tsx";
import { WayBack } from "./WayBack.tsx";

/** For an unknown address, on the site or inside a game. */
export function NotFound(): ReactNode {
  const t = useSharedText();
  const box = use(OpenBox);
  return (
    <DeadEnd title={t(box ? "lost.inGame" : "lost.onShelf")} body={t("lost.body")}>
      {box && <WayBack box={box} />}
    </DeadEnd>
  );
}
