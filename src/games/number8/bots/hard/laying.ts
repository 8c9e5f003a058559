import { type Card, isWild, without } from "../../rules/cards.ts";
import { addAt, type Group } from "../../rules/groups.ts";
import { groupAt, type Laid, mostHits, replaceGroup } from "../../rules/hits.ts";
import { bestLayDown, cardsIn, makePhase, rowsOf } from "../../rules/lay-down.ts";
import { plansFor } from "../../rules/plans.ts";
import { hittable } from "../../rules/turn.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { cheapest } from "../choice.ts";
import { rivalsOf } from "../memory.ts";
import type { Chance } from "./chances.ts";
import { chanceToHit, turnsToShed } from "./going-out.ts";
import type { LookAhead } from "./look-ahead.ts";
import { laysToWin, type Outlook } from "./outlook.ts";

/** A phase of many small groups can be laid in hundreds of ways. */
const MOST_TRIED = 24;
/** How much likelier one more card shed makes it to go out before the rival lays down. */
const SHEDDING_ONE = 0.1;
const ROUNDING = 1e-6;
/** More turns than this with nobody drawing, and the round could stall with the phase unlaid. */
const MOST_IDLE = 2;

/** A way to lay down, and how things stand after every hit that follows it. */
export interface LayDown {
  readonly groups: readonly Group[];
  readonly table: Laid;
  readonly left: readonly Card[];
  /** The turns that it would then take to go out. */
  readonly cost: number;
}

/** The lay-down that goes out soonest: the fewest cards left, and the best chance to hit them. */
export function quickestLayDown(view: View, chances: readonly Chance[]): LayDown | undefined {
  const { hand, turn } = view;
  const phase = phaseOf(view, turn.seat);
  const shedsMost = bestLayDown(hand, phase, hittable(view, turn.seat));
  if (!shedsMost) return undefined;
  const others = plansFor(hand, phase, Math.min(1, hand.filter(isWild).length))
    .filter(({ missing }) => missing === 0)
    .slice(0, MOST_TRIED)
    .flatMap((plan) => {
      const made = makePhase(phase, rowsOf(plan));
      return made.ok ? [made.value] : [];
    });
  const ways = [shedsMost, ...others].map((groups) => followThrough(view, groups, chances));
  const fewest = Math.min(...ways.map(({ left }) => left.length));
  return cheapest(ways.filter(({ left }) => left.length === fewest));
}

/**
 * Whether to keep a finished phase in hand for another turn. There a drawn card can still free a
 * Wild or change a group, and the one rival can punish it only by laying down and going out at once.
 */
export function paysToWait(view: View, lay: LayDown, outlook: Outlook, look: LookAhead): boolean {
  const { next, chances } = outlook;
  const [rival, ...others] = rivalsOf(view);
  if (!next?.pattern.isWhole || rival === undefined || others.length > 0) return false;
  if (view.keepScore || laysToWin(view, view.turn.seat)) return false;
  if (lay.left.length <= 1 || mayEndEarly(view)) return false;
  const gain = look.chanceToShedMore() - chanceToHit(lay.table, chances);
  const risk = laysToWin(view, rival) ? 0 : next.swoop;
  return SHEDDING_ONE * (gain - ROUNDING) > risk;
}

function mayEndEarly({ events }: View): boolean {
  const sinceDraw = events.slice(events.findLastIndex(({ type }) => type === "drew") + 1);
  const idle = sinceDraw.filter(({ type }) => type === "took" || type === "skipped").length;
  return idle > MOST_IDLE || events.some(({ type }) => type === "refilled");
}

function followThrough(view: View, groups: readonly Group[], chances: readonly Chance[]): LayDown {
  const { seat } = view.turn;
  let table: Laid = hittable(view, seat).with(seat, groups);
  let left = without(view.hand, cardsIn(groups));
  for (const { card, spot } of mostHits(left, table)) {
    const group = groupAt(table, spot);
    if (group) table = replaceGroup(table, spot, addAt(group, card, spot.end));
    left = without(left, [card]);
  }
  const turns = left.map((card) => turnsToShed(without(left, [card]), table, chances));
  return { groups, table, left, cost: left.length > 0 ? Math.min(...turns) : 0 };
}
