import { Component, createRef, type ReactNode } from "react";
import type { Millis } from "#engine/game.ts";
import { countEvents } from "../../../rules/round.ts";
import type { View } from "../../../rules/view.ts";
import { flightTime, lastDealWatched } from "../../settings.ts";
import { dealKey } from "../view-keys.ts";
import { awaitLanding, fly, playCameo } from "./animations.ts";
import styles from "./FlyingCards.module.css";
import {
  type Anchor,
  type Flight,
  findAnchor,
  findCard,
  flightOfRevealed,
  flightsBetween,
  flightsOfDeal,
  ON_ITS_WAY,
} from "./flights.ts";

interface Props {
  readonly view: View;
  /** How large the plum and the train are, as a fraction of the window's shorter side. */
  readonly cameoScale?: number;
}

interface Departure {
  readonly flight: Flight;
  readonly from?: DOMRect;
  /** For a card that is in the air already, how much of its flight is left. */
  readonly timeLeft?: Millis;
}

/** As fractions of one flight's time: the gap between two cards, and between the first and the last. */
const GAP = 0.16;
const LONGEST_SPREAD = 1.3;
/** As a fraction of one flight's time, the least that a drawn card takes to reach its own place. */
const LAST_STRETCH = 0.4;
/** More than a deal sends. */
const MOST_IN_FLIGHT = 30;

/**
 * Shows cards flying between the anchors in its parent element. It is a class because no hook can
 * measure where a card was just before React removed it.
 */
export class FlyingCards extends Component<Props> {
  readonly #layer = createRef<HTMLDivElement>();

  override componentDidMount(): void {
    this.#deal();
  }

  override getSnapshotBeforeUpdate({ view: before }: Props): Departure[] {
    const { view } = this.props;
    if (view.roundNumber !== before.roundNumber) return [];
    const revealed = flightOfRevealed(before, view);
    const onward = revealed && flightTime() > 0 ? [this.#divert(revealed)] : [];
    return [...onward, ...this.#departures(flightsBetween(before, view))];
  }

  override componentDidUpdate({ view }: Props, _: unknown, departures: Departure[]): void {
    if (view === this.props.view) return;
    // A move that was shown ahead of the room has been put back.
    if (countEvents(this.props.view) < countEvents(view)) this.#layer.current?.replaceChildren();
    this.#launch(departures);
    this.#deal();
  }

  override render(): ReactNode {
    return <div ref={this.#layer} aria-hidden="true" className={styles.layer} />;
  }

  #deal(): void {
    const { view } = this.props;
    const deal = isJustDealt(view) ? dealKey(view) : "";
    if (deal === lastDealWatched.get()) return;
    if (deal) this.#launch(this.#departures(flightsOfDeal(view)));
    lastDealWatched.set(deal);
  }

  #departures(flights: readonly Flight[]): Departure[] {
    if (flightTime() === 0) return [];
    return flights.map((flight) => ({ flight, from: this.#measure(flight.from, flight) }));
  }

  /** Sends the face-down card on, from wherever it has got to, to the real card's place. */
  #divert(flight: Flight): Departure {
    const picture = this.#layer.current?.querySelector(`[data-flying="${ON_ITS_WAY}"]`);
    const flown = Number(picture?.getAnimations()[0]?.currentTime ?? Number.POSITIVE_INFINITY);
    const from =
      picture?.getBoundingClientRect() ?? this.#measure(flight.from, { ...flight, id: ON_ITS_WAY });
    picture?.remove();
    return { flight, from, timeLeft: Math.max(flightTime() - flown, flightTime() * LAST_STRETCH) };
  }

  #launch(departures: readonly Departure[]): void {
    const layer = this.#layer.current;
    const table = layer?.parentElement;
    if (!layer || !table || departures.length === 0) return;
    // A burst of moves would bury the table, so the cards still in the air give way.
    if (layer.childElementCount > MOST_IN_FLIGHT) layer.replaceChildren();
    const cameoSize = cameoSizeAt(this.props.cameoScale);
    const duration = flightTime();
    const gap = duration * Math.min(GAP, LONGEST_SPREAD / departures.length);
    // Everything is measured before anything is added, so the page is laid out once.
    const measured = departures.map(({ flight, from, timeLeft }) => ({
      flight,
      from,
      timeLeft,
      to: this.#measure(flight.to, flight),
      cameoBox: flight.cameo && this.#measure(flight.cameo.at),
    }));

    for (const [index, { flight, from, timeLeft, to, cameoBox }] of measured.entries()) {
      if (!from || !to) continue;
      const timing = { delay: index * gap, duration: timeLeft ?? duration, isUnderWay: !!timeLeft };
      const card = findCard(table, flight.to, flight.id);
      fly(layer, flight, from, to, timing);
      if (card) awaitLanding(card, flight, timing);
      if (flight.cameo && cameoBox) playCameo(layer, flight.cameo, cameoBox, timing, cameoSize);
    }
  }

  /** Where a flight's card is within an anchor, or else the anchor itself, if that is on the screen. */
  #measure(anchor: Anchor, flight?: Flight): DOMRect | undefined {
    const table = this.#layer.current?.parentElement;
    const element = table && (findCard(table, anchor, flight?.id) ?? findAnchor(table, anchor));
    const box = element?.getBoundingClientRect();
    return box?.height ? box : undefined;
  }
}

function cameoSizeAt(scale: number | undefined): number {
  const side = Math.min(innerWidth, innerHeight);
  return scale ? side * scale : Math.min(170, Math.max(116, side * 0.2));
}

export function isJustDealt({ events }: View): boolean {
  return (
    events.length > 0 && events.every(({ type }) => type === "turned-up" || type === "skipped")
  );
}
