import { type ReactNode, Suspense } from "react";
import { number8Box } from "#games/number8/ui/box.ts";
import { Clouds } from "#games/number8/ui/loading/Clouds.tsx";
import { Frame } from "#web/frame/Frame.tsx";
import { Standalone } from "#web/frame/standalone.ts";

/** Number 8 alone, for a host that has no server. */
export function Number8Site(): ReactNode {
  return (
    <Standalone value={true}>
      <Frame>
        <Suspense fallback={<Clouds />}>
          <number8Box.Screens />
        </Suspense>
      </Frame>
    </Standalone>
  );
}
