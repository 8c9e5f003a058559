import type { Browser, BrowserContext } from "playwright-core";
import type { Millis } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import type { Report } from "../report.ts";
import { measureRest, PHONE, slowDown, slowDownServiceWorker } from "./phone.ts";
import { type Arrival, readArrival, readTaps, startStopwatch } from "./stopwatch.ts";
import type { Target } from "./translate.ts";
import { Visitor } from "./visitor.ts";

/** A way into the site. A `friend` has a quick device, to make a link or take the other seat. */
export interface Route {
  readonly title: string;
  readonly address: string | ((friend: Visitor) => Promise<string>);
  /** What the first screen offers. It is tapped as soon as it shows. */
  readonly first: Target;
  /** Goes on from that tap, through any menus, until the game shows. */
  begin?(player: Visitor, friend: Visitor): Promise<void>;
  /** Taps cells, cards or keys. */
  play?(player: Visitor): Promise<void>;
  /** Whether to measure the processor once `play` has ended. */
  readonly rests?: boolean;
  /** What the same address offers on a second visit, if that is measured. */
  readonly again?: Target;
}

/** The shared pages or a game. */
export interface Part {
  readonly title: string;
  readonly routes: Record<string, Route>;
  /** What is measured for this game only. It is `alone` when no other game was asked for. */
  measureMore?(browser: Browser, alone: boolean): Promise<Report>;
}

export interface Visit extends Arrival {
  /** Until the end of the route's `begin`. */
  readonly inPlayMillis?: Millis;
  /** On cells, cards and keys, in `play`. */
  readonly playTaps: readonly Millis[];
  /** The first tap, and those on menus. */
  readonly otherTaps: readonly Millis[];
  /** Of one core. */
  readonly restingShare?: number;
  readonly secondVisitMillis?: Millis;
}

export interface Browsers {
  /** Holds only the page that is measured. */
  readonly measured: Browser;
  readonly friends: Browser;
}

interface Plan {
  readonly site: string;
  readonly language: Language;
  /** A rest takes longer than all the other measures together. */
  readonly withRest: boolean;
}

/** A first visit with an empty cache, on the slow phone. */
export async function visit(route: Route, browsers: Browsers, plan: Plan): Promise<Visit> {
  const device = { ...PHONE, baseURL: plan.site };
  await using phone = await browsers.measured.newContext({ ...device, locale: plan.language });
  await using quick = await browsers.friends.newContext({
    ...device,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const friend = new Visitor(await quick.newPage(), "en");
  const link = typeof route.address === "string" ? route.address : await route.address(friend);
  const address = link.replace(/^\w+:\/\/[^/]+/, "");
  const { player, speedUp } = await pickUp(phone, plan.language);
  const now = (): Promise<Millis> => player.page.evaluate(() => performance.now());

  await Bun.sleep(QUIET);
  await player.open(address);
  await player.tapFirst(route.first);
  const arrival = await readArrival(player.page);
  await route.begin?.(player, friend);
  const begunAt = await now();
  if (route.play) {
    await player.look();
    await route.play(player);
  }
  const taps = await readTaps(player.page);
  await speedUp();

  return {
    ...arrival,
    inPlayMillis: route.begin && begunAt,
    playTaps: taps.filter(({ at }) => at > begunAt).map(({ millis }) => millis),
    otherTaps: taps.filter(({ at }) => at <= begunAt).map(({ millis }) => millis),
    restingShare: route.rests && plan.withRest ? await measureRest(browsers.measured) : undefined,
    secondVisitMillis: route.again && (await comeBack(player, address, route.again)),
  };
}

/** For the browsers to finish starting their processes, which share this machine with the page. */
const QUIET: Millis = 300;

async function pickUp(
  phone: BrowserContext,
  language: Language,
): Promise<{ player: Visitor; speedUp: () => Promise<void> }> {
  const page = await phone.newPage();
  await startStopwatch(page);
  return { player: new Visitor(page, language), speedUp: await slowDown(page) };
}

/** Closes the tab once the site is cached, and times the same address in a new one. */
async function comeBack(earlier: Visitor, address: string, target: Target): Promise<Millis> {
  await earlier.page.waitForFunction(() => navigator.serviceWorker.controller);
  await earlier.page.close();
  const { player } = await pickUp(earlier.page.context(), earlier.language);
  await slowDownServiceWorker(player.page);
  await Bun.sleep(QUIET);
  await player.open(address);
  await player.tapFirst(target);
  return (await readArrival(player.page)).playableMillis;
}
