import type { ReactNode } from "react";
import type { Progress } from "../../../tour/progress.ts";
import type { Stop } from "../../../tour/stops.ts";
import { Scene, SceneTitle } from "../../Scene.tsx";
import { DonutButton } from "../../ThemedButton.tsx";
import { useTourText } from "../text/text.ts";

interface Props {
  readonly progress: Progress;
  /** The stop whose game is under way. */
  readonly unfinished?: Stop;
  /** The stop whose card is open when the map first appears. */
  readonly introduced?: Stop;
  readonly onPlay: (stop: Stop) => void;
  readonly onBack: () => void;
}

export function TourMap({ progress, onPlay }: Props): ReactNode {
  const t = useTourText();
  return (
    <Scene background="springfield">
      <SceneTitle>{t("title")}</SceneTitle>
      {progress.stops
        .filter(({ isOpen }) => isOpen)
        .map(({ stop }) => (
          <DonutButton key={stop.id} onClick={() => onPlay(stop)}>
            {t(`stop.${stop.id}.name`)}
          </DonutButton>
        ))}
    </Scene>
  );
}
