import { type Card, isNumbered, isWild, without } from "../../rules/cards.ts";
import { addAt, cardsIn, type Group, makePhase } from "../../rules/groups.ts";
import { groupAt, type Laid, mostHits, openEnds, replaceGroup } from "../../rules/hits.ts";
import { bestLayDown, plansFor, rowsOf } from "../../rules/plans.ts";
import { hittable } from "../../rules/turn.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { cheapest } from "../choice.ts";
import { rivalsOf } from "../memory.ts";
import type { LookAhead } from "./look-ahead.ts";
import { type CardOdds, hitsOn, laysToWin, type TableEstimate } from "./table-estimate.ts";

/** A phase of many small groups can be laid in hundreds of ways. */
const MOST_TRIED = 24;
/** How much likelier one more card shed makes it to go out before the rival lays down. */
const SHEDDING_ONE = 0.1;
const ROUNDING = 1e-6;
/** After more turns than this with no draw, the round could end in a standstill. */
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
export function quickestLayDown(view: View, odds: readonly CardOdds[]): LayDown | undefined {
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
  const ways = [shedsMost, ...others].map((groups) => followThrough(view, groups, odds));
  const fewest = Math.min(...ways.map(({ left }) => left.length));
  return cheapest(ways.filter(({ left }) => left.length === fewest));
}

/**
 * Whether to keep a finished phase in hand for another turn. While it is in hand, a drawn card can
 * still free a Wild or change a group. With only one rival, waiting loses only if they lay down and
 * go out in one turn.
 */
export function paysToWait(
  view: View,
  lay: LayDown,
  estimate: TableEstimate,
  lookAhead: LookAhead,
): boolean {
  const { hands, odds } = estimate;
  const [rival, ...others] = rivalsOf(view);
  if (rival === undefined || others.length > 0) return false;
  const hand = hands.get(rival);
  if (!hand?.matcher.isWhole) return false;
  if (view.keepScore || laysToWin(view, view.turn.seat)) return false;
  if (lay.left.length <= 1 || mayEndEarly(view)) return false;
  const gain = lookAhead.chanceToShedMore() - chanceToHit(lay.table, odds);
  const risk = laysToWin(view, rival) ? 0 : hand.layAndGoOut;
  return SHEDDING_ONE * (gain - ROUNDING) > risk;
}

function mayEndEarly({ events }: View): boolean {
  const sinceDraw = events.slice(events.findLastIndex(({ type }) => type === "drew") + 1);
  const idle = sinceDraw.filter(({ type }) => type === "took" || type === "skipped").length;
  return idle > MOST_IDLE || events.some(({ type }) => type === "refilled");
}

function followThrough(view: View, groups: readonly Group[], odds: readonly CardOdds[]): LayDown {
  const { seat } = view.turn;
  let table: Laid = hittable(view, seat).with(seat, groups);
  let left = without(view.hand, cardsIn(groups));
  for (const { card, spot } of mostHits(left, table)) {
    const group = groupAt(table, spot);
    if (group) table = replaceGroup(table, spot, addAt(group, card, spot.end));
    left = without(left, [card]);
  }
  const turns = left.map((card) => turnsToShed(without(left, [card]), table, odds));
  return { groups, table, left, cost: left.length > 0 ? Math.min(...turns) : 0 };
}

/** A floor on the chance to hit, so that hands can be compared even when nothing fits the table. */
const LEAST_CHANCE = 0.02;

/** The chance that a turn brings a card that can be hit. */
function chanceToHit(table: Laid, odds: readonly CardOdds[]): number {
  return chanceOf(odds, hitsOn(table));
}

/**
 * Roughly how many turns it takes to shed cards that do not hit yet. Each drawn card that hits lets
 * one be discarded, and a card just beyond the end of a run is freed if the run grows to it.
 */
export function turnsToShed(
  cards: readonly Card[],
  table: Laid,
  odds: readonly CardOdds[],
): number {
  const stuck = cards.filter((card) => !isWild(card)).length;
  const hit = Math.max(LEAST_CHANCE, chanceToHit(table, odds));
  const numbers = cards.filter(isNumbered).map(({ number }) => number);
  let freed = 0;
  for (const { wants } of openEnds(table)) {
    // The chance that the run gets this far, and the cards still in hand if it does.
    let reached = 1;
    let left = stuck;
    for (const number of wants) {
      if (left-- === 0) break;
      if (numbers.includes(number)) {
        numbers.splice(numbers.indexOf(number), 1);
        freed += reached;
      } else {
        const bridge = chanceOf(odds, (card) => !isNumbered(card) || card.number === number);
        reached *= 1 - (1 - bridge / Math.max(hit, bridge)) ** left;
      }
    }
  }
  return (stuck - freed) / hit;
}

function chanceOf(odds: readonly CardOdds[], helps: (card: Card) => boolean): number {
  let sum = 0;
  for (const { card, deck, pile } of odds) if (helps(card)) sum += deck + pile;
  return sum;
}
