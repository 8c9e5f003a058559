import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";

const site = realSite();

test("a font's other alphabets are downloaded for a name that needs one, and no sooner", async () => {
  const fonts = [];
  const page = await site.open("/number-warmer", {
    locale: "fr-FR",
    before: (device) =>
      device.on("request", (request) => {
        const [, name] = /\/assets\/(.+)-[\w-]{8}\.woff2$/.exec(request.url()) ?? [];
        if (name) fonts.push(name);
      }),
  });
  const nameBox = page.getByRole("textbox").first();
  await nameBox.fill("Zoë Núñez");
  await page.evaluate(() => document.fonts.ready);
  expect(fonts).toEqual(["fredoka"]);
  await nameBox.fill("Łukasz");
  await expect.poll(() => fonts).toEqual(["fredoka", "optional/fredoka-latin-ext"]);
});

test("the main file of each font has all the letters and punctuation of our sentences", () => {
  const catalogues = [...new Bun.Glob("src/**/text/{en,es,fr}.json").scanSync()];
  const text = catalogues.map((file) => JSON.stringify(JSON.parse(readFileSync(file, "utf8"))));
  const css = readFileSync("src/web/fonts/fredoka.css", "utf8");
  const [, range] = /"\.\/fredoka\.woff2".*?unicode-range: (.*?);/s.exec(css);
  const spans = range.replace(/(?:U\+)?([\dA-F]+)/g, "\\u{$1}").replaceAll(",", "");
  expect(text.join("").match(new RegExp(`[^${spans}\\p{So}]`, "gu"))).toBeNull();
});

test("the site carries each font's copyright and licence", async () => {
  const text = await (await fetch(`${site.server.url}/font-licenses.txt`)).text();
  for (const font of ["Fredoka", "Grandstander", "Oxanium"]) {
    expect(text).toContain(`The ${font} Project Authors`);
  }
  expect(text).toContain("PERMISSION & CONDITIONS");
});
