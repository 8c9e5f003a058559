import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

const LIBRARY = fileURLToPath(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));

/**
 * Runs in the page. The library speaks for every mutation, so it is given only those that a browser
 * would report: none from what is hidden or behind a modal dialog, none of attributes, one at a time
 * for a region that is read whole, and the arrival of an alert.
 */
function startInPage(virtual) {
  const READ_WHOLE = "output, [role=status], [role=alert], [aria-atomic=true]";
  const elementOf = (node) => (node instanceof Element ? node : node.parentElement);
  const isExposed = (element) =>
    element?.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("[aria-hidden=true], [inert]") &&
    ([...document.querySelectorAll("dialog:modal")].at(-1)?.contains(element) ?? true);
  const alertsIn = (node) =>
    [...document.querySelectorAll("[role=alert]")].filter((alert) => node.contains(alert));

  function reported(mutations) {
    const alerts = mutations.flatMap(({ addedNodes }) => [...addedNodes].flatMap(alertsIn));
    const changes = [...mutations, ...alerts.map((target) => ({ target }))].filter(
      ({ type, target }) => type !== "attributes" && isExposed(elementOf(target)),
    );
    const bySource = (change) => elementOf(change.target).closest(READ_WHOLE) ?? change;
    return [...Map.groupBy(changes, bySource).values()].map(([first]) => first);
  }

  class BrowsersObserver extends MutationObserver {
    constructor(listener) {
      super((mutations) => listener(reported(mutations)));
    }
  }
  window.reader = virtual;
  return virtual.start({
    container: document.body,
    window: { MutationObserver: BrowsersObserver },
  });
}

/**
 * Runs in the page. Moves the cursor until a phrase matches or it has been all the way round, and
 * gives the phrases on the way. Only the match stays in the log, so that a transcript is readable.
 */
async function browseInPage({ pattern, direction }) {
  const log = await reader.spokenPhraseLog();
  const passed = [];
  for (let ends = 0; ends < 2; ) {
    const before = log.length;
    await reader[direction]();
    const phrase = log.pop();
    // Coming into a dialog says its name as well.
    if (log.length > before && /^(alert)?dialog/.test(log.at(-1))) log.pop();
    if (phrase === "document") ends++;
    const node = reader.activeNode;
    if (!(document.querySelector("dialog:modal")?.contains(node) ?? true)) continue;
    passed.push(phrase);
    if (pattern.test(phrase)) return { passed, found: log[log.push(phrase) - 1] };
  }
  return { passed };
}

/**
 * A player who cannot see the page: they know what a virtual screen reader says, and act through its
 * commands. If TRANSCRIPTS names a folder, all that was said is left there.
 */
export async function startScreenReader(page, name) {
  await page.route("**/screen-reader.js", (route) => route.fulfill({ path: LIBRARY }));
  // As text, since Vitest rewrites an `import()` in code.
  await page.evaluate(
    startInPage,
    await page.evaluateHandle('import("/screen-reader.js").then((all) => all.virtual)'),
  );
  let transcript = [];
  let taken = 0;
  onTestFinished(() => {
    const folder = process.env.TRANSCRIPTS;
    if (folder) writeFileSync(join(folder, `${name}.txt`), transcript.join("\n"));
  });

  async function listen() {
    const said = await page.evaluate(async () => (await reader.spokenPhraseLog()).slice());
    // A region that has been emptied says nothing.
    transcript = said.filter((phrase) => !/^(polite|assertive): $/.test(phrase));
  }

  async function command(name, argument) {
    await page.evaluate(([name, argument]) => reader[name](argument), [name, argument]);
    await listen();
  }

  const browse = (pattern, direction = "next") =>
    page.evaluate(browseInPage, { pattern, direction });

  const player = {
    /** What was said without being asked for. */
    announcements: () =>
      transcript.flatMap((phrase) => /^(?:polite|assertive): (.*)/.exec(phrase)?.[1] ?? []),

    /** Waits for such a phrase after the last that `hear` gave, and gives the match. */
    async peek(pattern) {
      await expect
        .poll(() => listen().then(() => transcript.slice(taken)), { interval: 20 })
        .toContainEqual(expect.stringMatching(pattern));
      return pattern.exec(transcript.slice(taken).find((phrase) => pattern.test(phrase)));
    },

    /** As `peek`, and is done with all that was said up to that phrase. */
    async hear(pattern) {
      const match = await player.peek(pattern);
      taken = transcript.indexOf(match.input, taken) + 1;
      return match;
    },

    /** Reads on, or back, to such a phrase, and gives the match. */
    async goTo(pattern, direction = "next") {
      let found;
      await expect
        .poll(async () => {
          const way = await browse(pattern, direction);
          found = way.found;
          return way.passed;
        })
        .toContainEqual(expect.stringMatching(pattern));
      return pattern.exec(found);
    },

    /** Reads on to such a phrase, and gives all that was read. */
    async readTo(pattern, { from } = {}) {
      if (from) await player.goTo(from, "previous");
      return (await browse(pattern)).passed;
    },

    async use(pattern, direction = "next") {
      const match = await player.goTo(pattern, direction);
      await command("act");
      return match;
    },
    press: (key) => command("press", key),
    type: (text) => command("type", text),
  };
  return player;
}
