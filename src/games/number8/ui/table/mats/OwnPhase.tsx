import type { ComponentProps, ReactNode } from "react";
import type { Card } from "../../../rules/cards.ts";
import { type Phase, phaseAfter } from "../../../rules/phases.ts";
import { closestPlan, type Plan, type Slot } from "../../../rules/plans.ts";
import { hasLaidDown } from "../../../rules/turn.ts";
import { phaseOf, phasePlayed } from "../../../rules/view.ts";
import { type Text, useText } from "../../../text/text.ts";
import { Avatar } from "../../Avatar.tsx";
import { cardNames, needCaption, phaseLook, spokenNeedCaption } from "../../cards/names.ts";
import { type Tile, Tiles, tilesOf } from "../../cards/Tiles.tsx";
import type { SeatedPlayer } from "../../players.ts";
import { matAnchor } from "../flights/flights.ts";
import { type DraftRow, groupLetter, groupSoFar, rowHolding, takes } from "../gestures/draft.ts";
import { useDropTarget } from "../gestures/dragging.ts";
import { canLayDown, stepOf } from "../own-turn.ts";
import { useTable, useTurn } from "../table-context.ts";
import { LaidGroups } from "./LaidGroups.tsx";
import styles from "./OwnPhase.module.css";
import { PortraitMarks } from "./PortraitMarks.tsx";

/** The viewer's phase: slots to fill, then the lay-down being arranged, then their groups. */
export function OwnPhase({ player }: { readonly player: SeatedPlayer }): ReactNode {
  const t = useText();
  const { view, isDrafting } = useTable();
  const played = phasePlayed(view, player.seat);
  const { art, name } = phaseLook(t, phaseAfter(view.phases, played));
  const phase = phaseOf(view, player.seat);
  const plan = hasLaidDown(view, player.seat) ? undefined : closestPlan(view.hand, phase);

  function progress(): string {
    if (!view.order.includes(player.seat)) return t("table.sittingOut");
    if (!plan) return t("table.down");
    return plan.missing > 0 ? t("table.missing", { count: plan.missing }) : t("table.complete");
  }

  function rows(): ReactNode {
    if (!plan) return <LaidGroups owner={player} capacity={13} />;
    if (isDrafting) return <DraftRows />;
    return <PlanRows phase={phase} plan={plan} />;
  }

  return (
    <section
      aria-label={t("table.yourPhase")}
      className={styles.phase}
      data-anchor={matAnchor(player.seat)}
    >
      <div className={styles.plate} data-playing={stepOf(view) !== "wait"}>
        <div className={styles.icon}>
          <Avatar character={player.character} className={styles.face} />
          <img src={art} alt="" className={styles.art} />
          <PortraitMarks view={view} player={player} />
        </div>
        <h2>
          <b>{t("table.phase", { number: played + 1 })}</b> {name}
        </h2>
        <p className={styles.progress}>
          {view.keepScore && <span>{t("table.points", { count: player.score })}</span>}
          <strong data-done={!plan?.missing}>{progress()}</strong>
        </p>
      </div>
      <div className={styles.rows}>{rows()}</div>
    </section>
  );
}

/** The closest that the hand comes to the phase, with an empty slot for each card that it lacks. */
function PlanRows({ phase, plan }: { readonly phase: Phase; readonly plan: Plan }): ReactNode {
  const t = useText();
  const { view, act } = useTable();
  const isWhole = canLayDown(view);
  return phase.map((need, index) => {
    const slots = plan.groups[index] ?? [];
    return (
      <Row
        // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
        key={index}
        index={index}
        caption={needCaption(t, need, phase.length)}
        wants={({ id }) => isWhole && slots.some(({ card }) => card?.id === id)}
        tiles={slots}
        aria-label={describeSlots(t, spokenNeedCaption(t, need, phase.length), slots)}
        onClick={() => act({ type: "lay" })}
      />
    );
  });
}

/** The lay-down being arranged. Pressing a row makes it the one that takes the next card. */
function DraftRows(): ReactNode {
  const t = useText();
  const { act } = useTable();
  const { intent } = useTurn();
  if (intent.kind !== "draft") return null;
  const { draft } = intent;
  return draft.rows.map((row, index) => (
    <Row
      // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
      key={index}
      index={index}
      caption={needCaption(t, row.need, draft.rows.length)}
      wants={(card) => rowHolding(draft, card) === index || takes(row, card)}
      tiles={tilesInRow(row)}
      data-letter={groupLetter(index)}
      aria-pressed={index === draft.active}
      aria-label={t("table.draftRow", {
        letter: groupLetter(index),
        need: spokenNeedCaption(t, row.need, draft.rows.length),
        cards: cardNames(t, row.cards),
      })}
      onClick={() => act({ type: "row", row: index })}
    />
  ));
}

interface RowProps extends ComponentProps<"button"> {
  readonly index: number;
  readonly caption: string;
  /** Whether to light up while this card is dragged. */
  readonly wants: (card: Card) => boolean;
  readonly tiles: readonly Tile[];
}

function Row({ index, caption, wants, tiles, ...rest }: RowProps): ReactNode {
  const { ref, isOver, dragged } = useDropTarget({ type: "row", row: index });
  return (
    <button
      ref={ref}
      type="button"
      className={styles.row}
      data-lit={dragged?.type === "card" && wants(dragged.card)}
      data-over={isOver}
      {...rest}
    >
      <Tiles tiles={tiles} />
      {caption}
    </button>
  );
}

function describeSlots(t: Text, need: string, slots: readonly Slot[]): string {
  const cards = slots.flatMap(({ card }) => card ?? []);
  const wants = slots
    .filter(({ card }) => !card)
    .map(({ want }) => (typeof want === "number" ? String(want) : t(`colour.${want}`)));
  return t(wants.length > 0 ? "table.slotsWanting" : "table.slots", {
    need,
    cards: cardNames(t, cards),
    wants: t.list(wants),
  });
}

function tilesInRow(row: DraftRow): Tile[] {
  const group = groupSoFar(row);
  const filled = group ? tilesOf(group) : row.cards.map((card) => ({ card }));
  return [...filled, ...Array.from({ length: row.need.size - filled.length }, () => ({}))];
}
