import { type CSSProperties, type ReactNode, useId } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { countStars } from "../../../tour/progress.ts";
import { StarIcon } from "../Stars.tsx";
import { useTourText } from "../text/text.ts";
import type { Point } from "./curves.ts";
import styles from "./DistrictStops.module.css";
import type { Region, Site } from "./layout.ts";
import { StarCount } from "./StarCount.tsx";
import { StopPicture } from "./StopPicture.tsx";
import { type MapStop, starsOf } from "./stop-state.ts";

export const PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3M12 14.8v1.4";

interface Props {
  readonly region: Region;
  readonly sites: readonly Site[];
  /** Those of the whole tour, in the same order as `sites`. */
  readonly stops: readonly MapStop[];
  readonly onChoose: (stop: MapStop) => void;
}

/** A district's sign and the list of its stops, each at its place on the map. */
export function DistrictStops({ region, sites, stops, onChoose }: Props): ReactNode {
  const t = useTourText();
  const id = useId();
  const own = stops.filter(({ stop }) => stop.district === region.district);
  return (
    <section aria-labelledby={id}>
      <h2 className={styles.sign} style={placedAt(region.sign)}>
        <span id={id}>{t(`district.${region.district}`)}</span>{" "}
        <StarCount stars={starsOf(stops, region.district)} />
      </h2>
      <ol start={own[0]?.number} className={styles.stops}>
        {own.map((each) => (
          <li key={each.stop.id} style={placedAt(sites[each.number - 1])}>
            <StopButton {...each} onClick={() => onChoose(each)} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function placedAt(point: Point | undefined): CSSProperties {
  return { "--x": point?.x, "--y": point?.y } as CSSProperties;
}

function StopButton(props: MapStop & { readonly onClick: () => void }): ReactNode {
  const { stop, number, state, stars, isPassed, onClick } = props;
  const t = useTourText();
  const name = t(`stop.${stop.id}.name`);
  const isCurrent = state === "next" || state === "unfinished";
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={t("map.label", {
        number,
        name,
        state: t(`map.state.${state}`),
        ...countStars(stars),
      })}
      className={styles.stop}
      data-state={state}
      data-current={isCurrent}
      onClick={onClick}
    >
      <StopPicture stop={stop.id} className={styles.picture} />
      <span className={styles.marker}>
        <b>{number}</b>
        {state === "closed" ? (
          <Icon path={PADLOCK} className={styles.padlock} />
        ) : (
          stars.map(({ feat, isEarned }) => <StarIcon key={feat.kind} isEarned={isEarned} />)
        )}
        {isPassed && <Icon name="check" strokeWidth={4} className={styles.tick} />}
      </span>{" "}
      <span className={styles.name}>{name}</span>{" "}
      {isCurrent && <span className={styles.flag}>{t(`map.state.${state}`)}</span>}
    </button>
  );
}
