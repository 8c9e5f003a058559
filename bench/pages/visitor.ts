import type { ElementHandle, Page } from "playwright-core";
import type { Millis } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import { type Control, findControl } from "./controls.ts";
import { named, type Target, translate } from "./translate.ts";

export const NAME_BOX = named("textbox", "Your name");

/** A quick player's pause between two taps. */
const LOOK: Millis = 300;

/** Someone at a page, who acts as soon as the screen allows. */
export class Visitor {
  readonly page: Page;
  readonly language: Language;

  constructor(page: Page, language: Language) {
    this.page = page;
    this.language = language;
  }

  async open(address: string): Promise<void> {
    await this.page.goto(address, { waitUntil: "commit" });
  }

  async see(target: Target): Promise<ElementHandle> {
    const wanted = translate(target, this.language);
    const found = await this.page.waitForFunction(findControl, wanted).catch((cause) => {
      throw new Error(`No ${wanted.role} /${wanted.pattern}/ at ${this.page.url()}`, { cause });
    });
    return found.asElement() as ElementHandle;
  }

  async tap(target: Target): Promise<void> {
    await (await this.see(target)).tap();
  }

  /** The page's first tap. `tap` would first load Playwright's own script, which takes time. */
  async tapFirst(target: Target): Promise<void> {
    const wanted = JSON.stringify(translate(target, this.language));
    const { x, y } = await this.page.evaluate<Point>(`(${whereToTap})(${findControl}, ${wanted})`);
    await this.page.touchscreen.tap(x, y);
  }

  look(): Promise<void> {
    return Bun.sleep(LOOK);
  }

  async tapAndLook(target: Target): Promise<void> {
    await this.tap(target);
    await this.look();
  }

  press(sentence: string): Promise<void> {
    return this.tap(named("button", sentence));
  }

  async giveName(name: string): Promise<void> {
    await (await this.see(NAME_BOX)).fill(name);
  }

  /** The link that the screen offers for sharing. */
  async readLink(): Promise<string> {
    return (await this.see(named("textbox", "Link"))).inputValue();
  }

  /** Sends a request as a page would, with this visitor's cookie. */
  async post<Answer>(route: string, data: object): Promise<Answer> {
    return (await this.page.request.post(`/api/${route}`, { data })).json();
  }
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Runs in the page, until the control is drawn and nothing covers it. */
async function whereToTap(find: typeof findControl, wanted: Control): Promise<Point> {
  while (performance.now() < 30_000) {
    await new Promise(requestAnimationFrame);
    const found = find(wanted);
    if (!found) continue;
    found.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = found.getBoundingClientRect();
    // Left of the middle, since a card in a hand shows only that side.
    const point = { x: left + width / 4, y: top + height / 2 };
    if (found.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
  throw new Error(`No ${wanted.role} /${wanted.pattern}/ in: ${document.body.textContent}`);
}
