import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { control, findControl } from "../../../bench/pages/controls.ts";

export const ENTER = "\uE007";
const CONTROL = "\uE009";
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** Firefox's narrowest window. */
const NARROW = { width: 500, height: 760 };
const WIDE = { width: 1270, height: 860 };

export const eventually = (attempt) => vi.waitFor(attempt, { timeout: 60_000, interval: 50 });

const stroke = (value) => [
  { type: "keyDown", value },
  { type: "keyUp", value },
];

/** A browser's one tab, worked with a real pointer and real keys through WebDriver's commands. */
export async function takeTab(engine, send) {
  await send("resize", NARROW);
  const strike = (actions) => send("act", { actions: [{ type: "key", id: "keys", actions }] });

  const tab = {
    open: (url) => send("open", { url }),
    reload: () => send("reload", {}),
    /** Until the next `open`, the tab stands for the first frame of its page. */
    enterFrame: () => send("enterFrame", { id: 0 }),
    /** Runs a function in the page, where it can use only its arguments. */
    run: (inPage, ...args) => send("run", { script: `return (${inPage})(...arguments)`, args }),
    find: (role, name) => tab.run(findControl, control(role, name)),

    see: (role, name) =>
      eventually(async () => {
        const found = await tab.find(role, name);
        if (found) return found;
        throw new Error(
          `No ${role} ${name} in: ${await tab.run(() => document.getElementById("root")?.textContent)}`,
        );
      }),

    /** Tries again while the control is covered, or is being drawn afresh. */
    click: (role, name) =>
      eventually(async () => send("click", { id: (await tab.see(role, name))[ELEMENT] })),

    press: (name) => tab.click("button", name),
    type: (text) => strike([...text].flatMap(stroke)),
    withControl(key) {
      const [down, up] = stroke(CONTROL);
      return strike([down, ...stroke(key), up]);
    },

    async fill(name, text) {
      await tab.click("textbox", name);
      await tab.withControl("a");
      await tab.type(text);
    },

    valueOf: async (name) => tab.run((box) => box.value, await tab.see("textbox", name)),

    /** Drags one button onto another with the mouse. */
    async drag(from, to) {
      const over = async (name) => ({
        type: "pointerMove",
        origin: await tab.see("button", name),
        x: 0,
        y: 0,
      });
      const [start, end] = [await over(from), await over(to)];
      const actions = [
        start,
        { type: "pointerDown", button: 0 },
        { ...start, x: 12 },
        end,
        { type: "pointerUp", button: 0 },
      ];
      await send("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },

    /** Waits until there are pictures, and the browser has been able to read every one. */
    expectPictures: () =>
      eventually(async () => {
        const widths = await tab.run(() =>
          [...document.images]
            .filter(({ loading }) => loading !== "lazy")
            .map(({ naturalWidth }) => naturalWidth),
        );
        expect(widths).not.toEqual([]);
        expect(widths).not.toContain(0);
      }),

    /** Only if SCREENSHOTS names a folder. */
    async photograph(screen, { alsoWide = false } = {}) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await Bun.sleep(1000);
      writeFileSync(join(folder, `${screen}-${engine}.png`), await send("photograph"), "base64");
      if (!alsoWide) return;
      await send("resize", WIDE);
      await tab.photograph(`wide-${screen}`);
      await send("resize", NARROW);
    },
  };
  return tab;
}
