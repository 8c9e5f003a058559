import { expect, test } from "vitest";
import { button, realSite } from "#tests/support/browser.ts";
import { generateId, startFromLobby } from "#tests/support/number-warmer/pages.ts";

const site = realSite();

const nameBox = (page) => page.getByRole("textbox", { name: "Your name" });

const INVITE = {
  async "number-warmer"(page) {
    await startFromLobby(page, { name: "Ann", way: "Host a game" });
    await generateId(page);
  },
  async number8(page) {
    await button(page, /^Play Online/).click();
    await nameBox(page).fill("Ann");
    await button(page, "Open a table").click();
  },
};

test.each(Object.keys(INVITE))("over plain HTTP, a copied invitation to %s opens", async (game) => {
  const host = await site.open(`/${game}`);
  await INVITE[game](host);
  await host.getByRole("img", { name: /^QR code/ }).waitFor();
  await button(host, "Copy link").click();
  await button(host, "Copied!").waitFor();

  await host.goto("data:text/html,<textarea></textarea>");
  await host.getByRole("textbox").press("ControlOrMeta+v");
  const link = await host.getByRole("textbox").inputValue();
  expect(link).toMatch(new RegExp(`^http://rumpus\\.test:\\d+/${game}/join/`));
  const guest = await site.open(link);
  await nameBox(guest).waitFor();
});
