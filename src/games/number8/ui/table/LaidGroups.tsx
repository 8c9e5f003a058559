import type { ReactNode } from "react";
import type { Group } from "../../rules/groups.ts";
import { placesIn } from "../cards/places.ts";
import { Tiles } from "../cards/Tiles.tsx";
import type { Sitter } from "../sitters.ts";
import { useText, type Words } from "../text.ts";
import styles from "./LaidGroups.module.css";
import { openSpots } from "./prospects.ts";
import { useTable } from "./table-context.ts";

/** The groups in front of one player. Those that take the picked card are lit. */
export function LaidGroups({ owner }: { readonly owner: Sitter }): ReactNode {
  const t = useText();
  const { view, intent, act } = useTable();
  const spots = intent.kind === "card" ? openSpots(view, intent.card) : [];
  return view.laid[owner.seat]?.map((group, index) => {
    const lit = spots.some((spot) => spot.owner === owner.seat && spot.group === index);
    const name = groupName(t, group, owner.name);
    return (
      <button
        // biome-ignore lint/suspicious/noArrayIndexKey: a group keeps its place for the whole round
        key={index}
        type="button"
        className={styles.group}
        data-kind={group.kind}
        data-lit={lit}
        aria-label={lit ? t("group.fits", { group: name }) : name}
        onClick={() => act({ type: "group", owner: owner.seat, group: index })}
      >
        <Tiles places={placesIn(group)} />
      </button>
    );
  });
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
