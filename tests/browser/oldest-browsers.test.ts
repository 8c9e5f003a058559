import { readdirSync, readFileSync } from "node:fs";
import mdn from "@mdn/browser-compat-data" with { type: "json" };
import { expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import { firstVersion, tooNewInScripts, tooNewInStyles } from "#tests/support/compatibility.ts";
import { OLDEST_BROWSERS } from "../../tools/oldest-browsers.ts";

const site = realSite();

/** The code looks for each of these before it uses it. */
const OPTIONAL_IN_SCRIPTS = Object.values({
  ours: [".togglePopover()", "navigator.audioSession", "navigator.share"],
  badge: [".clearAppBadge()", ".setAppBadge()", "navigator.clearAppBadge", "navigator.setAppBadge"],
  push: [
    ".getNotifications()",
    ".getSubscription()",
    ".requestPermission()",
    ".showNotification()",
    ".unsubscribe()",
    "Notification",
  ],
  tv: [
    ".exitFullscreen()",
    ".requestFullscreen()",
    "document.exitFullscreen",
    "document.fullscreenEnabled",
    "navigator.wakeLock",
  ],
  react: [".skipTransition()", ".startViewTransition()", "navigator.connection"],
  zod: [".captureStackTrace()", "Error.captureStackTrace"],
  noble: [".fromHex()", ".toHex()", "Uint8Array.fromHex"],
  mammoth: ["setImmediate"],
  confetti: [".transferControlToOffscreen()", ".transferToImageBitmap()", "OffscreenCanvas"],
  clipboard: [
    ".removeRange()",
    "ClipboardItem",
    "document.fullscreenElement",
    "navigator.userAgentData",
  ],
}).flat();

/** Zod has a method of the same name as a browser's. */
const NAMESAKES = [".when()"];

/** Without each of these, a screen is a little less polished and works the same. */
const OPTIONAL_IN_STYLES = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "align-content: safe",
  "break-after: column",
  "cursor: default",
  "cursor: none",
  "cursor: pointer",
  "cursor: progress",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "justify-content: safe",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "zoom",
];

const built = (ending) =>
  readdirSync("dist", { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`dist/${name}`, "utf8"));

const inline = (tag) =>
  Array.from(built(".html")[0].matchAll(`<${tag}>([^]*?)</${tag}>`), ([, text]) => text);

test("no script, worker or library in the build needs a newer browser than the oldest", () => {
  const allowed = [...OPTIONAL_IN_SCRIPTS, ...NAMESAKES];
  expect(
    tooNewInScripts([...built(".js"), ...inline("script")]).filter(
      (name) => !allowed.includes(name),
    ),
  ).toEqual([]);
});

test("no style in the build needs a newer browser than the oldest", () => {
  const found = [...built(".css"), ...inline("style")].flatMap(tooNewInStyles);
  expect(found.filter((name) => !OPTIONAL_IN_STYLES.includes(name))).toEqual([]);
});

test.each([
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["AbortSignal.any(a)", "AbortSignal.any"],
  ["new CompressionStream(a)", "CompressionStream"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["a.isSubsetOf(b)", ".isSubsetOf()"],
  ["a.values().map(b)", "Iterator's map"],
  ["/(?<=a)b/", "lookbehind"],
  ["new RegExp(`(?<!a)b`)", "lookbehind"],
])("the check of scripts catches %s", (script, name) => {
  expect(tooNewInScripts([script])).toContain(name);
});

test.each([
  ["a{field-sizing:content}", "field-sizing"],
  ["a{color:light-dark(red,blue)}", "light-dark()"],
  ["a{height:2lh}", "lh"],
  ["a:popover-open{color:red}", ":popover-open"],
  ["@starting-style{a{color:red}}", "@starting-style"],
  ["a{& b{color:red}}", "nesting"],
])("the check of styles catches %s", (css, name) => {
  expect(tooNewInStyles(css)).toContain(name);
});

test("the styles that recognise an old browser came with exactly the oldest versions", () => {
  const probes = [
    mdn.css.types.color["color-mix"],
    mdn.css.properties["grid-template-columns"].subgrid,
    mdn.css.selectors.has,
  ];
  expect(inline("style").join("")).toMatch(
    /@supports[^{]*color-mix[^{]*subgrid[^{]*:has[^{]*\{[^{]*#root/,
  );
  for (const [browser, oldest] of Object.entries(OLDEST_BROWSERS)) {
    const versions = probes.map((feature) => Number(firstVersion(feature, browser)));
    expect(`${Math.max(...versions)}`, browser).toBe(oldest);
  }
});

const rewrite = (device, files, edit) =>
  device.route(`/assets/**/${files}`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      contentType: pathname.endsWith(".css") ? "text/css" : "text/javascript",
      body: edit(readFileSync(`dist${pathname}`, "utf8")),
    });
  });

const rewritePage = (edit) => (device) =>
  device.route("/battlewords", (route) =>
    route.fulfill({ contentType: "text/html", body: edit(built(".html")[0]) }),
  );

/** As on iOS 15. */
const withoutColorMix = (html) => html.replaceAll("color-mix(", "unknown(");
const unparsable = (files) => (device) => rewrite(device, files, (script) => `/(?<x/;${script}`);

test.each([
  ["lacks a style", rewritePage(withoutColorMix)],
  [
    "lacks a style and runs no script",
    rewritePage((html) => withoutColorMix(html).replace(/<script.*?<\/script>/gs, "")),
  ],
  ["lacks toSorted", (device) => device.addInitScript("delete Array.prototype.toSorted")],
  [
    "cannot parse the first script",
    async (device) => {
      // An uncaught error fails a test, and this one is meant.
      await device.addInitScript(() =>
        addEventListener("error", (event) => event.preventDefault()),
      );
      await unparsable("index-*.js")(device);
    },
  ],
])(
  "an older browser that %s is told so in three languages, and nothing else",
  async (_, before) => {
    const page = await site.open("/battlewords", { before });
    expect(await page.getByRole("heading").allInnerTexts()).toEqual([
      "This browser is too old to play",
      "Este navegador es demasiado antiguo para jugar",
      "Ce navigateur est trop ancien pour jouer",
    ]);
    expect(await page.getByRole("main").innerText()).toMatch(/iOS\s16\.2/);
    expect(await page.locator("#root").innerHTML()).toBe("");
  },
);

test("a browser that cannot parse a later script is not told to check its connection", async () => {
  const page = await site.open("/battlewords", { before: unparsable("play-*.js") });
  await page.getByText("This browser is too old to show it.").waitFor();
});

test("a new browser is not called old, even when the styles fail to download", async () => {
  const before = (device) => device.route("/assets/*.css", (route) => route.abort());
  for (const page of [await site.open("/"), await site.open("/", { before })]) {
    await page.getByRole("heading", { name: "Rumpus" }).waitFor();
    expect(await page.getByText("This browser is too old").isVisible()).toBe(false);
  }
});
