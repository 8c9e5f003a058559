import { type ReactNode, type RefCallback, useCallback, useState } from "react";
import type { Group } from "../../../rules/groups.ts";
import type { Need } from "../../../rules/phases.ts";
import { phaseOf, type View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { groupName, needCaption, phaseNeeds } from "../../cards/names.ts";
import { ColourShape } from "../../cards/signs.tsx";
import { type Tile, Tiles, tilesOf } from "../../cards/Tiles.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { groupAnchor } from "../../table/flights/flights.ts";
import { type Area, arrange, widthOf } from "./arrangement.ts";
import styles from "./Mat.module.css";

interface Props {
  readonly view: View;
  readonly player: SeatedPlayer;
}

/** The cloth in front of a player: the groups that they have laid down, or those that they need. */
export function Mat({ view, player }: Props): ReactNode {
  const t = useText();
  const [area, measure] = useArea();
  const { seat } = player;
  const groups = view.laid[seat] ?? [];
  return (
    <div ref={measure} className={styles.mat}>
      {groups.length > 0 && <Groups groups={groups} owner={player} area={area} />}
      {groups.length === 0 &&
        (view.order.includes(seat) ? (
          <Needs needs={phaseOf(view, seat)} />
        ) : (
          <p className={styles.out}>{t("table.sittingOut")}</p>
        ))}
    </div>
  );
}

/** Until the mat has been measured, it is taken to be one of six on a TV. */
const USUAL_AREA: Area = { width: 33, height: 9.4 };

/** An element's size, and the ref that measures it. */
function useArea(): [Area, RefCallback<HTMLElement>] {
  const [area, setArea] = useState(USUAL_AREA);
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setArea({ width: element.clientWidth / rem, height: element.clientHeight / rem });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [area, measure];
}

/** Cards of one group that lie side by side. */
interface Strip {
  readonly group: Group;
  readonly index: number;
  readonly tiles: readonly Tile[];
  readonly size: number;
  readonly isFirst: boolean;
}

/** More cards than this could not be read in one row. Only a colour can grow so long. */
const LONGEST_STRIP = 16;

function stripsOf(group: Group, index: number): Strip[] {
  const all = tilesOf(group);
  const count = Math.ceil(all.length / LONGEST_STRIP);
  const each = Math.ceil(all.length / count);
  return Array.from({ length: count }, (_, nth) => {
    const tiles = all.slice(nth * each, (nth + 1) * each);
    return { group, index, tiles, size: tiles.length, isFirst: nth === 0 };
  });
}

interface GroupsProps {
  readonly groups: readonly Group[];
  readonly owner: SeatedPlayer;
  readonly area: Area;
}

function Groups({ groups, owner, area }: GroupsProps): ReactNode {
  const t = useText();
  const { look, rows, cardHeight } = arrange(groups.flatMap(stripsOf), area);
  return (
    <div
      className={styles.groups}
      style={{ "--card": `${cardHeight}rem`, "--rows": rows.length }}
      data-look={look}
    >
      {rows.map((row, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has nothing but its position
        <div key={place} className={styles.row}>
          {row.map(({ group, index, tiles, size, isFirst }) => (
            <div
              key={isFirst ? index : tiles[0]?.card?.id}
              role="img"
              aria-label={groupName(t, group, owner.name)}
              aria-hidden={!isFirst}
              className={styles[look]}
              style={{ "--cards": size }}
              data-anchor={groupAnchor(owner.seat, index)}
            >
              {look === "tiles" ? (
                <Tiles tiles={tiles} />
              ) : (
                tiles.map((tile) => <LaidCard key={tile.card?.id} {...tile} />)
              )}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** A Wild has what it stands for in its corner, where any other card has its number. */
function LaidCard({ card, want }: Tile): ReactNode {
  return (
    <span>
      <span className={styles.card} data-card={card?.id}>
        <CardFace card={card} />
        {card?.kind === "wild" && want !== undefined && (
          <b>{typeof want === "number" ? want : <ColourShape colour={want} />}</b>
        )}
      </span>
    </span>
  );
}

/** An outline for every card of the phase, with each group's name on it. */
function Needs({ needs }: { readonly needs: readonly Need[] }): ReactNode {
  const t = useText();
  return (
    <div
      role="img"
      aria-label={phaseNeeds(t, needs)}
      className={styles.needs}
      style={{ "--across": widthOf(needs, "pictures"), "--groups": needs.length }}
    >
      {needs.map((need, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
        <div key={index} className={styles.pictures} style={{ "--cards": need.size }}>
          {[...Array(need.size).keys()].map((card) => (
            <span key={card}>
              <span className={styles.outline} />
            </span>
          ))}
          <p>{needCaption(t, need, needs.length)}</p>
        </div>
      ))}
    </div>
  );
}
