import type { ReactNode } from "react";
import { isNumbered } from "../../rules/cards.ts";
import type { Group } from "../../rules/groups.ts";
import { cardsIn } from "../../rules/lay-down.ts";
import { placesIn } from "../cards/places.ts";
import { Tiles } from "../cards/Tiles.tsx";
import type { Sitter } from "../sitters.ts";
import { spotlitName, useText, type Words } from "../text.ts";
import styles from "./LaidGroups.module.css";
import { Pointer } from "./Pointer.tsx";
import { openSpots } from "./prospects.ts";
import { useTable } from "./table-context.ts";

interface Props {
  readonly owner: Sitter;
  /** How many cards fit side by side. Beyond that, each set is stacked on one of its cards. */
  readonly room: number;
}

/** The groups in front of one player. Those that take the picked card are lit. */
export function LaidGroups({ owner, room }: Props): ReactNode {
  const t = useText();
  const { view, intent, spotlight, act } = useTable();
  const spots = intent.kind === "card" ? openSpots(view, intent.card) : [];
  const groups = view.laid[owner.seat] ?? [];
  const crowded = cardsIn(groups).length > room;
  return groups.map((group, index) => {
    const lit = spots.some((spot) => spot.owner === owner.seat && spot.group === index);
    const spotlit = spotlight?.group?.owner === owner.seat && spotlight.group.group === index;
    const name = groupName(t, group, owner.name);
    return (
      <button
        // biome-ignore lint/suspicious/noArrayIndexKey: a group keeps its place for the whole round
        key={index}
        type="button"
        className={styles.group}
        data-lit={lit}
        aria-label={spotlitName(t, lit ? t("group.fits", { group: name }) : name, spotlit)}
        onClick={() => act({ type: "group", owner: owner.seat, group: index })}
      >
        {crowded && group.kind === "set" ? (
          <Stack group={group} />
        ) : (
          <Tiles pictured places={placesIn(group)} />
        )}
        {spotlit && <Pointer />}
      </button>
    );
  });
}

function Stack({ group }: { readonly group: Group }): ReactNode {
  const t = useText();
  return (
    <span className={styles.stack}>
      <Tiles pictured places={[{ card: group.cards.find(isNumbered) }]} />
      {t("group.times", { count: group.cards.length })}
    </span>
  );
}

function groupName(t: Words, group: Group, name: string): string {
  const count = group.cards.length;
  switch (group.kind) {
    case "set":
      return t("group.set", { name, count, number: group.number });
    case "colour":
      return t("group.colour", { name, count, colour: t(`colour.${group.colour}`) });
    case "run":
      return t("group.run", { name, from: group.from, to: group.from + count - 1 });
  }
}
