import { type ReactNode, Suspense } from "react";
import { Loading as SiteLoading } from "#web/frame/Loading.tsx";
import type { GameBox } from "#web/game-box.ts";
import { Arrival } from "./Arrival.tsx";

export function GameScreens({ box }: { readonly box: GameBox }): ReactNode {
  const { Screens, Loading = SiteLoading } = box;
  return (
    <Suspense fallback={<Loading />}>
      <Screens />
      <Arrival />
    </Suspense>
  );
}
