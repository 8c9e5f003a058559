import { Component, createRef, type ReactNode } from "react";
import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import type { View } from "../../../rules/view.ts";
import { flightTime } from "../../settings.ts";
import { dealName } from "../view-keys.ts";
import { awaitLanding, fly, playCameo } from "./animations.ts";
import styles from "./FlyingCards.module.css";
import {
  findCard,
  findStop,
  type Journey,
  journeysBetween,
  journeysOfDeal,
  type Stop,
} from "./flights.ts";

interface Props {
  readonly view: View;
}

interface Departure {
  readonly journey: Journey;
  readonly from?: DOMRect;
}

/** As parts of one flight's time: the gap between two cards, and between the first and the last. */
const GAP = 0.16;
const LONGEST_SPREAD = 1.3;

/**
 * Shows cards travelling between the stops of the element that it is drawn in. It is a class because
 * no hook can measure where a card was just before React took it away.
 */
export class Flights extends Component<Props> {
  readonly #sky = createRef<HTMLDivElement>();

  override componentDidMount(): void {
    this.#deal();
  }

  override getSnapshotBeforeUpdate({ view: before }: Props): Departure[] {
    const { view } = this.props;
    if (view.roundNumber !== before.roundNumber) return [];
    return this.#departures(journeysBetween(before, view));
  }

  override componentDidUpdate({ view }: Props, _: unknown, departures: Departure[]): void {
    if (view === this.props.view) return;
    this.#launch(departures);
    this.#deal();
  }

  override render(): ReactNode {
    return <div ref={this.#sky} aria-hidden="true" className={styles.sky} />;
  }

  #deal(): void {
    const { view } = this.props;
    if (isUnwatchedDeal(view)) this.#launch(this.#departures(journeysOfDeal(view)));
    noteWatched(view);
  }

  #departures(journeys: readonly Journey[]): Departure[] {
    if (flightTime() === 0) return [];
    return journeys.map((journey) => ({ journey, from: this.#measure(journey.from, journey) }));
  }

  #launch(departures: readonly Departure[]): void {
    const sky = this.#sky.current;
    const table = sky?.parentElement;
    if (!sky || !table) return;
    const duration = flightTime();
    const gap = duration * Math.min(GAP, LONGEST_SPREAD / departures.length);
    // Everything is measured before anything is added, so the page is laid out once.
    const flights = departures.map(({ journey, from }) => ({
      journey,
      from,
      to: this.#measure(journey.to, journey),
      stage: journey.cameo && this.#measure(journey.cameo.at),
    }));

    for (const [index, { journey, from, to, stage }] of flights.entries()) {
      if (!from || !to) continue;
      const timing = { delay: index * gap, duration };
      const card = findCard(table, journey.to, journey.id);
      fly(sky, journey, from, to, timing);
      if (card) awaitLanding(card, journey, timing);
      if (journey.cameo && stage) playCameo(sky, journey.cameo, stage, timing);
    }
  }

  /** Where a journey's card is at a stop, or else the stop itself, if that is on the screen. */
  #measure(stop: Stop, journey?: Journey): DOMRect | undefined {
    const table = this.#sky.current?.parentElement;
    const element = table && (findCard(table, stop, journey?.id) ?? findStop(table, stop));
    const box = element?.getBoundingClientRect();
    return box?.height ? box : undefined;
  }
}

/** Stored, because until somebody draws, a reloaded round looks just like a new one. */
const watched = defineSetting("number8:deal-watched", z.string(), "");

function isUnwatchedDeal(view: View): boolean {
  return isJustDealt(view) && watched.get() !== dealName(view);
}

function noteWatched(view: View): void {
  const name = isJustDealt(view) ? dealName(view) : "";
  if (watched.get() !== name) watched.set(name);
}

function isJustDealt({ events }: View): boolean {
  return (
    events.length > 0 && events.every(({ type }) => type === "turned-up" || type === "skipped")
  );
}
