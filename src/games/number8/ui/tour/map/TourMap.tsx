import clsx from "clsx";
import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { focusTitleIfLost } from "#web/frame/focus.ts";
import { prefersReducedMotion } from "#web/motion/reduced-motion.ts";
import type { Progress } from "../../../tour/progress.ts";
import { STOPS, type Stop } from "../../../tour/stops.ts";
import { soundButtons, useMusic } from "../../audio/sounds.ts";
import { Scene, SceneTitle } from "../../Scene.tsx";
import { DonutButton } from "../../ThemedButton.tsx";
import { StarIcon } from "../Stars.tsx";
import { useTourText } from "../text/text.ts";
import { DistrictStops } from "./DistrictStops.tsx";
import { Landscape } from "./Landscape.tsx";
import { layOut, scaleFor } from "./layout.ts";
import { StarCount } from "./StarCount.tsx";
import { StopCard } from "./StopCard.tsx";
import { StopPicture } from "./StopPicture.tsx";
import { type MapStop, mapStops, starsOf, suggestedStop } from "./stop-state.ts";
import styles from "./TourMap.module.css";
import { hasWalkTo, Traveller } from "./Traveller.tsx";

interface Props {
  readonly progress: Progress;
  /** The stop whose game is under way. */
  readonly unfinished?: Stop;
  /** The stop whose card opens when the map first appears, after any walk. */
  readonly introduced?: Stop;
  readonly onPlay: (stop: Stop) => void;
  readonly onBack: () => void;
}

/** The road through every stop of the tour, which opens where the player has got to. */
export function TourMap({ progress, unfinished, introduced, onPlay, onBack }: Props): ReactNode {
  const t = useTourText();
  useMusic("menu");
  const { width, scale } = useMapSize();
  const layout = useMemo(() => layOut(STOPS, width), [width]);

  const stops = mapStops(progress, unfinished);
  const suggested = suggestedStop(stops);
  const indexOf = (stop: Stop | undefined): number =>
    stop ? STOPS.findIndex(({ id }) => id === stop.id) : STOPS.length - 1;
  const at = indexOf(unfinished ?? progress.next);
  const frontier = progress.next && layout.sites[indexOf(progress.next)];

  // The card would hide the walk to its stop, so it waits for the player to arrive.
  const [chosen, choose] = useState(() => (hasWalkTo(at) ? undefined : introduced?.id));
  const shown = stops.find(({ stop }) => stop.id === chosen);
  // A card that opened by itself has no button to give the focus back to.
  useEffect(() => {
    if (!chosen) focusTitleIfLost();
  }, [chosen]);

  const scroller = useRef<HTMLDivElement>(null);
  function scrollTo(y: number, behavior: ScrollBehavior): void {
    const top = (layout.height + y) * scale - (scroller.current?.clientHeight ?? 0) / 2;
    scroller.current?.scrollTo({ top, behavior });
  }
  // A new size moves every stop, so the map finds the player again.
  const showPlayer = useEffectEvent(() => scrollTo((layout.sites[at]?.y ?? 0) - 30, "auto"));
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two are the map's size
  useLayoutEffect(() => showPlayer(), [width, scale]);

  const size = { "--unit": `${scale}px`, width: width * scale, height: layout.height * scale };
  return (
    <Scene grows background="springfield" className={styles.page} onClick={soundButtons}>
      <header className={styles.bar}>
        <div>
          <IconButton icon="back" label={t("map.back")} onClick={onBack} />
          <SceneTitle>{t("title")}</SceneTitle>
        </div>
        <nav aria-label={t("map.districts")}>
          {layout.regions.map(({ district, top, bottom }) => (
            <button
              key={district}
              type="button"
              onClick={() =>
                scrollTo((top + bottom) / 2, prefersReducedMotion() ? "auto" : "smooth")
              }
            >
              {t(`district.${district}`)} <StarCount stars={starsOf(stops, district)} />
            </button>
          ))}
        </nav>
        <p>
          <StarCount stars={stops.flatMap(({ stars }) => stars)} />
        </p>
      </header>
      <Dock suggested={suggested} onChoose={(stop) => choose(stop.id)} onPlay={onPlay} />
      <div ref={scroller} className={styles.scroller}>
        <div className={styles.map} style={size as CSSProperties}>
          <Landscape layout={layout} travelled={frontier?.reached ?? layout.road.length} />
          {layout.regions.map((region) => (
            <DistrictStops
              key={region.district}
              region={region}
              sites={layout.sites}
              stops={stops}
              onChoose={({ stop }) => choose(stop.id)}
            />
          ))}
          <Traveller
            layout={layout}
            at={at}
            onArrive={() => choose((id) => id ?? introduced?.id)}
          />
        </div>
      </div>
      {shown && (
        <StopCard
          shown={shown}
          onPlay={() => onPlay(shown.stop)}
          onClose={() => choose(undefined)}
        />
      )}
    </Scene>
  );
}

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

const NARROWEST_WINDOW = 280;

/** The map's width in its own units, and the pixels to a unit. */
function useMapSize(): { width: number; scale: number } {
  const page = document.documentElement;
  const pixels = useSyncExternalStore(onResize, () => Math.max(NARROWEST_WINDOW, page.clientWidth));
  const scale = useSyncExternalStore(onResize, () => scaleFor(pixels, page.clientHeight));
  return { width: Math.round(pixels / scale), scale };
}

interface DockProps {
  readonly suggested: MapStop | undefined;
  readonly onChoose: (stop: Stop) => void;
  readonly onPlay: (stop: Stop) => void;
}

/** The stop to play now, which stays in reach wherever the map is scrolled. */
function Dock({ suggested, onChoose, onPlay }: DockProps): ReactNode {
  const t = useTourText();
  if (!suggested) {
    return (
      <p className={clsx(styles.dock, styles.finished)}>
        <StarIcon isEarned />
        {t("map.finished")}
        <StarIcon isEarned />
      </p>
    );
  }
  const { stop, number, state } = suggested;
  const verb = state === "unfinished" ? "continue" : "play";
  return (
    <div className={styles.dock}>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.about}
        onClick={() => onChoose(stop)}
      >
        <StopPicture stop={stop.id} />
        <small>{t("map.stop", { number })}</small> <b>{t(`stop.${stop.id}.name`)}</b>
      </button>
      <DonutButton
        className={styles.play}
        aria-label={t(`map.${verb}Stop`, { number })}
        onClick={() => onPlay(stop)}
      >
        {t(`map.${verb}`)}
      </DonutButton>
    </div>
  );
}
