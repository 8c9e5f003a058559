import { lazy, type ReactNode, Suspense } from "react";
import { label } from "#games/number8/label.ts";
import lid from "#games/number8/ui/box.svg";
import { Clouds } from "#games/number8/ui/loading/Clouds.tsx";
import { Frame } from "#web/frame/Frame.tsx";
import { Scenery } from "#web/frame/scenery.ts";
import { Standalone } from "#web/frame/standalone.ts";
import { Shelf } from "#web/game-box.ts";
import { InLanguage } from "#web/text/InLanguage.tsx";

const Number8 = lazy(async () => ({
  default: (await import("#games/number8/ui/Number8.tsx")).Number8,
}));

const SCENERY = { colour: label.colour, lid };
const SHELF = [{ savedData: () => import("#games/number8/ui/saved-data.ts") }];

/** Number 8 alone, for a host that has no server. */
export function Number8Site(): ReactNode {
  return (
    <Standalone value="static">
      <InLanguage>
        <Scenery value={SCENERY}>
          <Frame>
            <Shelf value={SHELF}>
              <Suspense fallback={<Clouds />}>
                <Number8 />
              </Suspense>
            </Shelf>
          </Frame>
        </Scenery>
      </InLanguage>
    </Standalone>
  );
}
