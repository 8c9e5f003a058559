import type { ElementHandle, Page } from "playwright-core";
import { type Control, control, findControl } from "./controls.ts";

/** Someone at a page, who acts as soon as the screen allows. */
export class Visitor {
  readonly page: Page;
  taps = 0;

  constructor(page: Page) {
    this.page = page;
  }

  async open(address: string): Promise<void> {
    await this.page.goto(address, { waitUntil: "commit" });
  }

  async see(wanted: Control): Promise<ElementHandle> {
    const found = await this.page.waitForFunction(findControl, wanted).catch((cause) => {
      throw new Error(`No ${wanted.role} /${wanted.pattern}/ at ${this.page.url()}`, { cause });
    });
    return found.asElement() as ElementHandle;
  }

  async tap(wanted: Control): Promise<void> {
    await (await this.see(wanted)).tap();
    this.taps++;
  }

  press(name: string | RegExp): Promise<void> {
    return this.tap(control("button", name));
  }

  async giveName(name: string): Promise<void> {
    await (await this.see(control("textbox", "Your name"))).fill(name);
  }

  /** The link that the screen offers for sharing. */
  async readLink(): Promise<string> {
    return (await this.see(control("textbox", "Link"))).inputValue();
  }
}
