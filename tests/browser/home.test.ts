import { expect, test } from "vitest";
import { revealed, tile } from "#tests/support/battlewords/pages.ts";
import {
  button,
  expectAccessible,
  expectNoScrolling,
  goOffline,
  realSite,
} from "#tests/support/browser.ts";
import { handOf } from "#tests/support/number8/pages.ts";
import { playOneTurn, visit } from "#tests/support/relaxed.ts";

const site = realSite();

const title = (page) => page.getByRole("heading", { level: 1 });

test("an unknown address leads home, where the three games fit a phone's first screen", async () => {
  const page = await site.open("/attic");
  await page.getByRole("link", { name: "All games" }).click();
  const boxes = page.getByRole("navigation", { name: "Games" }).getByRole("heading");
  await expect
    .poll(() => boxes.allInnerTexts())
    .toEqual(["Number Warmer", "BattleWords", "Number 8"]);
  await expectNoScrolling(page);
  await expectAccessible(page);
});

const call = (page, route, body) =>
  page.evaluate(
    async ([route, body]) => (await fetch(`/api/${route}`, { method: "POST", body })).json(),
    [route, JSON.stringify(body)],
  );

/** The home page of someone with three families, whose opponent has just played at Number 8. */
async function returningPlayer() {
  const pages = await Promise.all([site.open("/"), site.open("/")]);
  const host = await call(pages[0], "number8/host", { name: "Ann", pace: "relaxed" });
  const { invite } = await visit(site.server, host);
  const tickets = [
    host,
    await call(pages[1], "number8/join", { name: "Ben", room: host.room, invite }),
  ];
  await visit(site.server, host, ({ ask }) => ask("start"));
  const [first] = (await visit(site.server, host)).table.waitingFor;
  await visit(site.server, tickets[first], async (opponent) => {
    // After a Skip, it is their turn again.
    while (opponent.sees.table.waitingFor.includes(first)) await playOneTurn(opponent);
  });
  const page = pages[1 - first];
  for (const title of ["Aunts", "Cousins", "Neighbours"]) {
    await call(page, "group/make", { title, name: "Cy", picture: "fox" });
  }
  return page;
}

test("a returning player makes a first move within three taps, and scrolls for none", async () => {
  const page = await returningPlayer();
  const link = (within, name) => page.getByLabel(within).getByRole("link", { name });
  async function tapFromHome(...controls) {
    await page.goto("/");
    await page.getByRole("link", { name: /^Neighbours/ }).waitFor();
    for (const control of controls) {
      await control.waitFor();
      const { y, height } = await control.boundingBox();
      expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
      await control.tap();
    }
  }

  await tapFromHome(link("Games", "BattleWords"), tile(page));
  await revealed(page).waitFor();
  await tapFromHome(link("Today", "Today’s puzzle"), tile(page));
  await revealed(page).waitFor();
  await tapFromHome(
    link("Carry on playing", "Your turn"),
    button(page, "Take my turn"),
    button(page, "Draw a card"),
  );
  await expect.poll(() => handOf(page).count()).toBe(11);
});

test("pointing at a box fetches its script and words before the tap, and each only once", async () => {
  const asked = [];
  const page = await site.open("/");
  page.on("request", (request) => asked.push(request.url()));
  const box = page.getByRole("link", { name: /BattleWords/ });
  await box.hover();
  const scripts = () => asked.filter((url) => /battlewords\/play-.*js$/.test(url));
  await expect.poll(() => asked).toContainEqual(expect.stringContaining("/classic-"));
  await expect.poll(scripts).toHaveLength(1);
  await box.tap();
  await tile(page).waitFor();
  expect(scripts()).toHaveLength(1);
});

test("offline, the settings open, and the shelf and a game say why it cannot, with ways back", async () => {
  const page = await site.open("/", { locale: "es-MX" });
  const box = page.getByRole("link", { name: /BattleWords/ });
  await box.waitFor();
  await goOffline(page);
  await box.getByText("Aún sin descargar").waitFor();

  await button(page, "Ajustes").click();
  await page.getByRole("dialog").getByRole("radio", { name: "Español" }).waitFor();
  await page.keyboard.press("Escape");

  await box.click();
  await page.getByRole("heading", { name: "Esta pantalla no se cargó" }).waitFor();
  await page.goBack();
  await expect.poll(() => title(page).innerText()).toBe("Rumpus");
  await box.click();
  await page.getByText("No tienes conexión, y esta pantalla").waitFor();
  await page.getByRole("link", { name: "Todos los juegos" }).click();
  await page.locator("h1:focus", { hasText: "Rumpus" }).waitFor();
});

test("scripts and word lists are sent compressed", async () => {
  const { script } = await (await fetch(`${site.server.url}/release.json`)).json();
  const [list] = new Bun.Glob("classic-*.txt").scanSync("dist/assets/battlewords");
  const texts = [script, `/assets/battlewords/${list}`];
  for (const file of texts) {
    for (const encoding of ["br", "gzip"]) {
      const headers = { "accept-encoding": encoding };
      const response = await fetch(site.server.url + file, { headers });
      expect(response.headers.get("content-encoding")).toBe(encoding);
      expect(await response.text()).toBe(await Bun.file(`dist${file}`).text());
    }
  }
});
