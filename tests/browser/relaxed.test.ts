import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { playTurn } from "#tests/support/number8/pages.ts";
import { playOneTurn, visit } from "#tests/support/relaxed.ts";
import { post } from "#tests/support/wire.ts";

const site = realSite();

test("a player closes a Relaxed table after their turn, and comes back to what they missed", async () => {
  let ann = await site.open("/number8/online");
  await ann.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await ann.getByRole("radio", { name: /^Relaxed/ }).check();
  await expectAccessible(ann);
  await button(ann, "Open a table").click();
  await ann.getByText("Relaxed: a turn whenever you like").waitFor();
  const link = await ann.getByRole("textbox", { name: "Link" }).inputValue();
  const [room, invite] = link.split("/").slice(-2);
  const ben = await post(site.server, "join", { name: "Ben", room, invite }, "number8");
  await ann.getByText("Ben", { exact: true }).waitFor();
  await button(ann, "Deal!").click();

  // A Skip that is turned up gives Ben the first turn.
  await ann.getByRole("list", { name: "Your hand" }).waitFor();
  const isBensTurn = async () => (await visit(site.server, ben)).table.waitingFor[0] === 1;
  if (await isBensTurn()) await visit(site.server, ben, playOneTurn);
  while (!(await isBensTurn())) await playTurn(ann);
  await button(ann, /^You can close this page/).waitFor();
  await expectNoScrolling(ann);
  const [device, seat] = [ann.context(), ann.url()];
  await ann.close();

  while (await isBensTurn()) await visit(site.server, ben, playOneTurn);
  await site.server.kill("SIGKILL");
  await site.server.relaunch();
  ann = await device.newPage();
  await ann.goto(seat);
  const recap = ann.getByRole("dialog", { name: "Since your last turn" });
  await recap
    .getByText(/^Ben (drew|took)/)
    .last()
    .waitFor();
  await expectAccessible(ann);

  await ann.reload();
  await button(recap, "Take my turn").click();
  await recap.waitFor({ state: "detached" });
  await playTurn(ann);
  expect((await visit(site.server, ben)).recap.entries.at(-1).seat).toBe(0);
});

test("a full Relaxed lobby keeps the deal on a phone's screen, and Back returns to the list", async () => {
  const ann = await site.open("/number8/online");
  await ann.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await ann.getByRole("radio", { name: /^Relaxed/ }).check();
  await button(ann, "Open a table").click();
  const link = await ann.getByRole("textbox", { name: "Link" }).inputValue();
  const [room, invite] = new URL(link).pathname.split("/").slice(-2);
  for (const name of ["Ben", "Cy", "Dee", "Eve"]) {
    await post(site.server, "join", { name, room, invite }, "number8");
  }

  await ann.goto("/");
  const listed = ann.getByRole("link", { name: /Number 8.*Eve/ });
  await listed.click();
  const { x, y, height } = await button(ann, "Deal!").boundingBox();
  expect(y + height).toBeLessThanOrEqual(ann.viewportSize().height);
  const addBot = await button(ann, "Add bot").boundingBox();
  expect(addBot.x + addBot.width).toBeLessThanOrEqual(x);
  expect(addBot.y + addBot.height).toBeLessThanOrEqual(ann.viewportSize().height);

  await ann.goBack();
  await listed.waitFor();
});
