import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { generateId, startFromLobby } from "#tests/support/number-warmer/pages.ts";

const site = realSite();

const linkOn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test("a host leaves to send the link, a stranger is sent away, and the friend's link seats them", async () => {
  const [ann, other] = [await site.open("/number-warmer"), await site.open("/number-warmer")];
  await startFromLobby(ann, { name: "Ann", way: "Host a game" });
  const gameId = await generateId(ann);
  const spent = await linkOn(ann);
  await expectNoScrolling(ann);
  await startFromLobby(other, { name: "Stranger", way: "Join a game", gameId });
  await other.getByText("Waiting for Ann to start").waitFor();
  await button(ann, "Send Stranger away").click();
  await button(ann, "Send away").click();
  await other.getByText("The host sent you away").waitFor();

  await expect.poll(() => linkOn(ann)).not.toBe(spent);
  await button(ann, "START GAME").click();
  await button(ann, "Send a link instead").click();
  const [link, seat] = [await linkOn(ann), ann.url()];
  await ann.goto("about:blank");

  const ben = await site.open(spent);
  await ben.getByText("That invitation has been used or withdrawn").waitFor();
  await ben.goto(`${link}).`);
  await ben.getByRole("heading", { name: "Ann invites you to play" }).waitFor();
  await expectAccessible(ben);
  await ben.getByRole("textbox", { name: "Your name" }).fill("Ben");
  await button(ben, "START GAME").click();
  await ben.getByRole("table", { name: "Guess history" }).waitFor();

  await Promise.all([ann.goto(seat), ben.goto(link)]);
  for (const page of [ann, ben]) await page.getByRole("table", { name: "Guess history" }).waitFor();
});
