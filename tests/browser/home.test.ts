import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectNoScrolling,
  goOffline,
  realSite,
} from "#tests/support/browser.ts";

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
