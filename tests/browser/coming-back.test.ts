import { expect, test } from "vitest";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";

const site = realSite();

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const yourTurn = (page) => page.getByRole("link", { name: /Your turn/ });

async function enterCode(page, text) {
  const box = page.getByRole("textbox", { name: "Enter a code" });
  await box.fill(text);
  await box.press("Enter");
}

async function openTable() {
  const host = await site.open("/number8/online");
  await nameField(host).fill("Ann");
  await button(host, "Open a table").click();
  return { host, code: await host.getByRole("status", { name: "Table code" }).textContent() };
}

/** What Safari leaves after a week away, and what an iPhone's installed app starts with. */
async function withCookieOnly(page, path) {
  const cookies = (await page.context().cookies()).filter(({ httpOnly }) => httpOnly);
  return site.open(path, { storageState: { cookies, origins: [] } });
}

test("a code leads to a seat, and the turn shows in the title and on the home page", async () => {
  const { host, code } = await openTable();
  const guest = await site.open("/");
  await enterCode(guest, code.toLowerCase().replace(/^.../, "$& "));
  await nameField(guest).fill("Ben");
  expect(await guest.locator("body").innerText()).not.toContain("Ann");
  await expectAccessible(guest);
  await button(guest, "Take a seat").click();
  await guest.getByText("Waiting for Ann to deal.").waitFor();
  await button(host, "Deal!").click();

  const titles = () => Promise.all([host.title(), guest.title()]);
  const turns = async () => (await titles()).map((title) => title.startsWith("Your turn"));
  await expect.poll(async () => (await turns()).toSorted()).toEqual([false, true]);
  const [mover, other] = (await turns())[0] ? [host, guest] : [guest, host];
  const seat = mover.url();
  await Promise.all([mover.goto("/"), other.goto("/")]);
  await yourTurn(mover).waitFor();
  await other.getByRole("link", { name: /(Ann|Ben)’s turn/ }).waitFor();
  await expect.poll(() => mover.title()).toBe("(1) Your turn · Rumpus");
  expect([await other.title(), await yourTurn(other).count()]).toEqual(["Rumpus", 0]);
  await expectAccessible(mover);

  await enterCode(mover, code);
  await mover.waitForURL(seat);
  const late = await site.open("/");
  await enterCode(late, code);
  await late.getByRole("alert").getByText("has already begun").waitFor();
});

test("the cookie alone brings back the name, the table and the seat", async () => {
  const { host, code } = await openTable();
  const link = new URL(await host.getByRole("textbox", { name: "Link" }).inputValue());

  const invited = await withCookieOnly(host, link.pathname);
  await invited.getByRole("link", { name: "Back to your table" }).waitFor();
  await expect.poll(() => nameField(invited).inputValue()).toBe("Ann");

  const home = await withCookieOnly(host, "/");
  await home.getByRole("link", { name: /Number 8.*Ann/ }).waitFor();
  await button(home, "Settings").click();
  await nameField(home).fill("Annie");
  await Promise.all([home.waitForResponse("**/rename"), home.keyboard.press("Escape")]);
  await home.getByRole("link", { name: /Number 8.*Ann/ }).click();
  expect(await home.getByRole("status", { name: "Table code" }).textContent()).toBe(code);

  await invited.goto("/number-warmer");
  await expect.poll(() => nameField(invited).inputValue()).toBe("Annie");
});

test("a second tab joins as someone else without renaming the player, and the menu tells the turn", async () => {
  const { host, code } = await openTable();
  const tab = await host.context().newPage();
  await tab.goto(`/number8/join/${code}`);
  await tab.getByText("Or join as another player:").waitFor();
  await nameField(tab).fill("Ben");
  await button(tab, "Take a seat").click();
  await button(host, "Deal!").click();
  await tab.getByRole("list", { name: "Your hand" }).waitFor();

  await tab.goto("/number8");
  await button(tab, "Play Online Your turn").click();
  expect(await nameField(tab).inputValue()).toBe("Ann");
});
