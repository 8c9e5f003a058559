import { expect, test } from "vitest";
import { deal, inGroup, makeFamily, storedRoom, winDuel } from "#tests/support/groups.ts";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";
import { GROUP_LIFE } from "./groups.ts";

const TABLES = ["members", "requests", "tables", "line_ups", "wins"].map((it) => `group_${it}`);

async function rowsLeft(server) {
  const rows = [];
  for (const table of ["groups", ...TABLES]) {
    rows.push(...(await query(server, `SELECT * FROM ${table}`)));
  }
  return rows;
}

test("only a member's own page can see or change anything, and some things only the owner's", async () => {
  const server = await serveHere();
  const family = await makeFamily(server, ["Ann", "Ben", "Cy"]);
  const [ann, ben, removed] = family.members;
  const [stranger] = (await makeFamily(server, ["Eve"])).members;
  const [waiting, unlinked] = [family.outsider(), await linkedBrowser(ann)];
  const { request } = await family.knock(waiting, "Di");
  await ann.ask("remove", { member: removed.id });
  await ann.unlink(unlinked);
  const before = await ann.view();

  const body = {
    ...{ date: "2026-03-11", request, letIn: true, name: "Eve", picture: "pig", title: "Mine" },
    ...{ member: ben.id, game: "number8", members: [ann.id, ben.id] },
  };
  const forOwner = ["rename", "remove", "hand-over", "change-code", "export", "delete"];
  const refusalOf = async (browser, route, headers = {}) =>
    (await inGroup(browser, family.group).ask(route, body, headers)).refusal?.code;
  for (const route of ["view", "answer", "start", "profile", "leave", ...forOwner]) {
    for (const outsider of [stranger, waiting, removed]) {
      expect(await refusalOf(outsider, route)).toBe("not-a-member");
    }
    expect(await refusalOf(unlinked, route)).toBe("no-player");
    expect(await refusalOf(fakeBrowser(server), route)).toBe("no-player");
    const elsewhere = { Origin: "https://elsewhere.example" };
    expect(await refusalOf(ann, route, elsewhere)).toBe("wrong-origin");
  }
  for (const route of forOwner) expect(await refusalOf(ben, route)).toBe("not-the-owner");
  expect(await ann.view()).toEqual(before);
  expect(JSON.stringify(before)).not.toContain((await ben.overview()).id);
});

test("the owner renames the family and hands it over, and a member changes their picture", async () => {
  const server = await serveHere();
  const [ann, ben] = (await makeFamily(server)).members;
  const [eve] = (await makeFamily(server, ["Eve"])).members;
  await ann.ask("rename", { title: "Sunday Club" });
  await ben.ask("profile", { name: "ben", picture: "robot" });
  for (const route of ["hand-over", "remove"]) {
    expect((await ann.ask(route, { member: eve.id })).refusal.code).toBe("no-such-member");
  }
  await ann.ask("hand-over", { member: ben.id });
  expect(await ann.view()).toMatchObject({
    name: "Sunday Club",
    owner: ben.id,
    members: [{ name: "Ann" }, { name: "ben", picture: "robot" }],
  });
  expect((await ann.ask("delete")).refusal.code).toBe("not-the-owner");
});

test("after a change of code, the old code and link say why they no longer work", async () => {
  const family = await makeFamily(await serveHere());
  const [ann, ben] = family.members;
  const cy = family.outsider();
  const { request } = await family.knock(cy, "Cy");
  await ann.ask("change-code");
  expect((await cy.ask("request", { request })).stage).toBe("turned-away");
  expect((await family.knock(cy, "Cy")).refusal.code).toBe("code-withdrawn");
  expect((await family.join(cy, "Cy")).refusal.code).toBe("link-withdrawn");
  expect(await cy.ask("invitation", { invite: family.invite })).toEqual({
    status: 410,
    refusal: { code: "link-withdrawn" },
  });
  expect((await ben.ask("invitation", { invite: family.invite })).isMember).toBe(true);

  const { code, invite } = await ben.view();
  expect((await cy.ask("ask", { code, name: "Cy", picture: "cat" })).stage).toBe("waiting");
  expect((await cy.ask("join", { invite, name: "Cy", picture: "cat" })).stage).toBe("member");
});

test("a removed member loses their seats, the watch link and the way back in", async () => {
  const server = await serveHere();
  const family = await makeFamily(server, ["Ann", "Ben", "Cy"]);
  const [ann, ben, cy] = family.members;
  const cards = await deal("number8", [ben, ann, cy]);
  const duel = await deal("number-warmer", [ben, ann]);
  const ticket = await ben.post("player/ticket", cards);
  const seated = await openSocket(server, ticket);
  const watch = await ben.post("watch/give", ticket);

  await ann.ask("remove", { member: ben.id });
  await expect.poll(() => seated.heard.at(-1)).toEqual({ type: "no-seat" });
  expect((await openSocket(server, ticket)).heard).toEqual([{ type: "no-seat" }]);
  expect((await ben.post("player/ticket", duel)).refusal.code).toBe("not-your-seat");
  expect((await ben.post("watch/open", watch)).refusal.code).toBe("code-withdrawn");
  expect((await storedRoom(server, cards.room)).watch).toBeUndefined();
  expect(await ben.overview()).toMatchObject({ groups: [], tables: [] });
  for (const browser of [ben, family.outsider()]) {
    expect((await family.join(browser, "Ben")).refusal.code).toBe("link-withdrawn");
  }

  const { tables } = await ann.view();
  expect(tables.map(({ room }) => room)).toEqual([cards.room]);
  expect(tables[0].seats.map(({ member }) => member)).toEqual([undefined, ann.id, cy.id]);
});

test("when the owner leaves or is deleted the next member owns it, and the last takes it along", async () => {
  const server = await serveHere();
  const family = await makeFamily(server, ["Ann", "Ben", "Cy"]);
  const [ann, ben, cy] = family.members;
  const di = family.outsider();
  await family.knock(di, "Di");
  await di.post("player/erase");
  await ann.ask("leave");
  expect(await cy.view()).toMatchObject({ owner: ben.id, invite: family.invite, newcomers: [] });
  await ben.post("player/erase");
  expect(await cy.view()).toMatchObject({ owner: cy.id, members: [{ name: "Cy" }] });
  await cy.post("player/erase");
  expect(await rowsLeft(server)).toEqual([]);
});

test("two members who turn out to be one player become one, with the wins of both", async () => {
  const [ann, ben] = (await makeFamily(await serveHere())).members;
  for (const winner of [0, 1]) {
    await winDuel([ann, ben], (await deal("number-warmer", [ann, ben])).room, winner);
  }
  await linkedBrowser(ben, ann);
  expect(await ann.view()).toMatchObject({
    you: ben.id,
    owner: ben.id,
    members: [{ name: "Ben" }],
    games: [{ wins: [{ member: ben.id, ever: { wins: 2 } }] }, { wins: [] }],
  });
});

test("deleting a family leaves nothing of it, and a game in play can still be finished", async () => {
  const server = await serveHere();
  const family = await makeFamily(server);
  const [ann, ben] = family.members;
  await winDuel([ann, ben], (await deal("number-warmer", [ann, ben])).room, 0);
  const { room } = await deal("number-warmer", [ann, ben]);
  await family.knock(family.outsider(), "Cy");

  await ann.ask("delete");
  await winDuel([ann, ben], room, 1);
  expect(await rowsLeft(server)).toEqual([]);
  expect((await family.join(ben, "Ben")).refusal.code).toBe("no-such-group");
  expect((await family.knock(ben, "Ben")).refusal.code).toBe("code-withdrawn");
  expect(server.errors).toEqual([]);
});

test("a family goes after a year of running with no use, and a look is a use", async () => {
  let server = await serveHere();
  const [used, unused] = [await makeFamily(server, ["Ann"]), await makeFamily(server, ["Eve"])];
  const [ann] = used.members;
  for (const _ of ["half a year", "and the other half"]) {
    await server.stop();
    await ageSite(server, GROUP_LIFE / 2 + 1000);
    server = await serveHere({ data: server.data });
    ann.server = server;
    expect((await ann.view()).name).toBe("The Okafors");
  }
  await expect.poll(() => query(server, "SELECT id FROM groups")).toEqual([{ id: used.group }]);
  expect((await unused.knock(ann, "Ann")).refusal.code).toBe("code-expired");
});
