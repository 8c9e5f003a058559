import type { ReactNode } from "react";
import { isNumbered } from "../../../rules/cards.ts";
import { cardsIn, type Group } from "../../../rules/groups.ts";
import type { Spot } from "../../../rules/hits.ts";
import { phaseAfter, standardNumber } from "../../../rules/phases.ts";
import { phasePlayed, type View } from "../../../rules/view.ts";
import { useText } from "../../../text/text.ts";
import { HAMBURGER_ART } from "../../../theme/art.ts";
import { groupName } from "../../cards/names.ts";
import { Tiles, tilesOf } from "../../cards/Tiles.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { groupAnchor } from "../flights/flights.ts";
import { useDropTarget, useOfferedCard } from "../gestures/dragging.ts";
import { openSpots } from "../own-turn.ts";
import { SpotlightRing, spotlitName } from "../Spotlight.tsx";
import { useTable } from "../table-context.ts";
import styles from "./LaidGroups.module.css";

/** However hard it is squeezed, a group is about as wide as this many cards. */
const CARDS_A_GROUP = 3;

interface Props {
  readonly owner: SeatedPlayer;
  /** How many cards fit side by side. Beyond that, sets are stacked and no card has its picture. */
  readonly capacity: number;
}

/** The groups in front of one player. */
export function LaidGroups({ owner, capacity }: Props): ReactNode {
  const { view } = useTable();
  const groups = view.laid[owner.seat] ?? [];
  const crowded = cardsIn(groups).length > capacity;
  const slim = groups.length * CARDS_A_GROUP > capacity;
  return groups.map((group, index) => (
    <LaidGroup
      // biome-ignore lint/suspicious/noArrayIndexKey: a group keeps its place for the whole round
      key={index}
      owner={owner}
      group={group}
      index={index}
      crowded={crowded}
      slim={slim}
    />
  ));
}

interface GroupProps {
  readonly owner: SeatedPlayer;
  readonly group: Group;
  readonly index: number;
  readonly crowded: boolean;
  /** There are so many groups that their cards must be smaller. */
  readonly slim: boolean;
}

/** Lit while it would take the card that is picked or dragged. */
function LaidGroup({ owner, group, index, crowded, slim }: GroupProps): ReactNode {
  const t = useText();
  const { view, spotlight, act } = useTable();
  const here = { type: "group", owner: owner.seat, group: index } as const;
  const { ref, isOver } = useDropTarget(here);
  const offered = useOfferedCard();
  const isHere = (spot: Omit<Spot, "end">): boolean =>
    spot.owner === owner.seat && spot.group === index;
  const lit = offered !== undefined && openSpots(view, offered).some(isHere);
  const spotlit = spotlight?.group !== undefined && isHere(spotlight.group);
  const name = groupName(t, group, owner.name);
  const sticker = laidSteamedHams(view, owner) ? HAMBURGER_ART : undefined;
  return (
    <button
      ref={ref}
      type="button"
      className={styles.group}
      data-anchor={groupAnchor(owner.seat, index)}
      data-crowded={crowded}
      data-slim={slim}
      data-lit={lit}
      data-over={isOver}
      aria-label={spotlitName(t, lit ? t("group.fits", { group: name }) : name, spotlit)}
      onClick={() => act(here)}
    >
      {crowded && group.kind === "set" ? (
        <span className={styles.stack} data-count={t("group.times", { count: group.cards.length })}>
          <Tiles sticker={sticker} tiles={[{ card: group.cards.find(isNumbered) }]} />
        </span>
      ) : (
        <Tiles pictured={!crowded} sticker={sticker} tiles={tilesOf(group)} />
      )}
      {spotlit && <SpotlightRing />}
    </button>
  );
}

function laidSteamedHams(view: View, { seat }: SeatedPlayer): boolean {
  return standardNumber(phaseAfter(view.phases, phasePlayed(view, seat))) === 1;
}
