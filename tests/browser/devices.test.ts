import { expect, test } from "vitest";
import { button, expectAccessible, goOffline, realSite, TABLET } from "#tests/support/browser.ts";
import { history, isOver, seatTwo, takeTurn } from "#tests/support/number-warmer/pages.ts";
import { importFile, openYourData } from "#tests/support/record-pages.ts";

const site = realSite();

const IPAD = {
  ...TABLET,
  userAgent:
    "Mozilla/5.0 (iPad; CPU OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1",
};

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const shown = (page, name) => page.getByRole("status", { name }).textContent();
const table = (page) => page.getByRole("link", { name: /Number Warmer.*Ben|Ben.*Number Warmer/ });

async function openDevices(page) {
  await button(page, "Settings").click();
  await button(page, "Your devices").click();
}

async function annAndBen() {
  const pages = [await site.open("/number-warmer"), await site.open("/number-warmer")];
  await seatTwo(...pages);
  await takeTurn(pages);
  // One first guess in a hundred is right, and a finished game is on nobody's list.
  return (await isOver(pages[0])) ? annAndBen() : pages;
}

test("a game begun on the phone goes on from the tablet, until the tablet is unlinked", async () => {
  const [phone, ben] = await annAndBen();
  await openDevices(phone);
  await button(phone, "Link another device").click();
  const code = await shown(phone, "Link code");
  await phone.reload();
  expect(await shown(phone, "Link code")).toBe(code);
  await expectAccessible(phone);

  const tablet = await site.open("/", IPAD);
  await tablet.getByRole("textbox", { name: "Enter a code" }).fill(code.toLowerCase());
  await tablet.keyboard.press("Enter");
  await button(tablet, "Link this device").click();
  await heading(phone, "Link Safari on iPad?");
  await tablet.reload();
  expect(await shown(tablet, "Number to match")).toBe(await shown(phone, "Number to match"));
  expect(await tablet.content()).not.toMatch(/\bAnn\b/);
  await button(phone, "Yes, link it").click();
  await tablet.getByText("Welcome back, Ann.").waitFor();
  await expectAccessible(tablet);

  await button(tablet, "Back to the games").click();
  await table(tablet).click();
  await expect.poll(() => history(tablet)).toHaveLength(1);
  expect(await takeTurn([tablet, ben])).toBe(true);

  await phone.getByRole("link", { name: "Back to the games" }).click();
  await openDevices(phone);
  await button(phone, "Unlink Safari on iPad").click();
  await button(phone, "Unlink").click();
  await phone.getByText("Unlinked: Safari on iPad.").waitFor();
  await expectAccessible(phone);
  await heading(tablet, "This seat is not yours");
  await tablet.goto(`/link/${code}`);
  await tablet.getByText("That code has been used").waitFor();
});

test("a file brings back the table of a browser that was deleted offline, and not after deleting everywhere", async () => {
  const [old, ben] = await annAndBen();
  await openYourData(old);
  const download = old.waitForEvent("download");
  await button(old, "Export").click();
  const file = await (await download).path();
  expect(await Bun.file(file).json()).toMatchObject({ server: { player: { name: "Ann" } } });
  expect(await Bun.file(file).text()).not.toContain('"seat:');

  await goOffline(old);
  await button(old, "Delete").click();
  await button(old, "Delete everything").click();
  await old.getByText("Nothing was deleted on the server.").waitFor();
  await old.context().unrouteAll();
  await old.context().setOffline(false);
  await old.goto("/");
  await expect.poll(() => old.context().cookies()).toEqual([]);

  await openYourData(old);
  await importFile(old, file);
  await old.getByText("This browser is linked").waitFor();
  await old.goto("/");
  await table(old).click();
  await expect.poll(() => history(old)).toHaveLength(1);

  await openYourData(old);
  await button(old, "Delete").click();
  await old.getByText("Your seat at 1 table").waitFor();
  await expectAccessible(old);
  await button(old, "Delete everything").click();
  await heading(old, "Everything is deleted");
  expect(await old.context().cookies()).toEqual([]);
  await ben
    .getByText(/Ann (has )?left/)
    .first()
    .waitFor();

  await old.goto("/");
  await openYourData(old);
  await importFile(old, file);
  await old.getByText(/^Imported, but not all.*its player was deleted/s).waitFor();
});

test("opening Settings in a solo game sends nothing, and nor does opening Your data", async () => {
  const asked = [];
  const page = await site.open("/number8", {
    before: async (device) => void device.on("request", (request) => asked.push(request.url())),
  });
  await button(page, "Options").click();
  await button(page, "Your data").click();
  await button(page, "Export").waitFor();
  expect(asked.filter((url) => /\/(api|ws)\b/.test(url))).toEqual([]);
});
