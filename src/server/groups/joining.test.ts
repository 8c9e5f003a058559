import { expect, test } from "vitest";
import { makeFamily } from "#tests/support/groups.ts";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";
import { MOST_GROUPS, MOST_WAITING, REQUEST_LIFE } from "./joining.ts";

const namesIn = (people) => people.map(({ name }) => name);

test("the link lets a newcomer straight in, once", async () => {
  const family = await makeFamily(await serveHere(), ["Ann"]);
  const ben = family.outsider();
  const invitation = () => ben.ask("invitation", { invite: family.invite });
  expect(await invitation()).toEqual({ status: 200, name: "The Okafors", isMember: false });
  expect(ben.setCookies).toEqual([]);

  await family.join(ben, "Ben");
  await family.join(ben, "Benjamin");
  expect((await invitation()).isMember).toBe(true);
  expect(await ben.overview()).toMatchObject({
    name: "Ben",
    groups: [
      {
        id: family.group,
        name: "The Okafors",
        members: [
          { name: "Ann", picture: "fox" },
          { name: "Ben", picture: "owl" },
        ],
      },
    ],
  });
});

test("a code tells a newcomer nothing until a member lets them in", async () => {
  const family = await makeFamily(await serveHere());
  const [ann, ben] = family.members;
  const cy = family.outsider();
  const typed = { code: family.code.toLowerCase().replace(/.../, "$& - ") };
  const told = [await cy.post("group/code", typed), await family.knock(cy, "ann")];
  const { request } = told[1];
  told.push(await cy.post("group/code", typed), await cy.post("group/request", { request }));
  const waiting = { status: 200, stage: "waiting", request };
  expect(told).toEqual([{ status: 200, stage: "outside" }, waiting, waiting, waiting]);
  expect(await cy.overview()).toMatchObject({ groups: [], groupRequests: [request] });
  expect((await cy.view()).refusal.code).toBe("not-a-member");
  expect((await ann.overview()).groups[0].newcomers).toEqual([
    { id: request, name: "ann", picture: "cat" },
  ]);

  await ben.ask("answer", { request, letIn: true });
  const member = { stage: "member", group: family.group };
  expect(await cy.post("group/request", { request })).toMatchObject(member);
  expect(namesIn((await cy.view()).members)).toEqual(["Ann", "Ben", "ann (2)"]);
  expect((await ann.ask("answer", { request, letIn: false })).refusal.code).toBe("request-closed");
  expect((await cy.post("group/withdraw", { request })).refusal.code).toBe("no-such-request");
});

test("a request can be turned away or withdrawn, and is nobody else's to follow", async () => {
  const server = await serveHere();
  const [family, neighbours] = [await makeFamily(server), await makeFamily(server, ["Eve"])];
  const [[ann], [eve], cy] = [family.members, neighbours.members, family.outsider()];
  const { request } = await family.knock(cy, "Cy");
  for (const route of ["request", "withdraw"]) {
    expect((await eve.ask(route, { request })).refusal.code).toBe("no-such-request");
  }
  expect((await eve.ask("answer", { request, letIn: true })).refusal.code).toBe("request-closed");

  await ann.ask("answer", { request, letIn: false });
  expect((await cy.ask("request", { request })).stage).toBe("turned-away");
  expect((await ann.view()).newcomers).toEqual([]);

  const again = await family.knock(cy, "Cy");
  expect((await cy.ask("withdraw", again)).status).toBe(200);
  expect((await ann.ask("answer", { ...again, letIn: true })).refusal.code).toBe("request-closed");
});

test("someone who is waiting and then uses the link is waiting no more", async () => {
  const family = await makeFamily(await serveHere(), ["Ann"]);
  const cy = family.outsider();
  const { request } = await family.knock(cy, "Cy");
  await family.join(cy, "Cy");
  expect((await cy.ask("request", { request })).stage).toBe("member");
  expect((await cy.view()).newcomers).toEqual([]);
});

test("a request survives a restart, and expires after three days of running", async () => {
  const first = await serveHere();
  const family = await makeFamily(first, ["Ann"]);
  const cy = family.outsider();
  const { request } = await family.knock(cy, "Cy");
  await first.stop();
  cy.server = await serveHere({ data: first.data });
  expect((await cy.ask("request", { request })).stage).toBe("waiting");
  await cy.server.stop();
  await ageSite(first, REQUEST_LIFE + 1000);
  cy.server = await serveHere({ data: first.data });
  expect((await cy.ask("request", { request })).refusal.code).toBe("no-such-request");
  await expect.poll(() => query(first, "SELECT id FROM group_requests")).toEqual([]);
});

test("a family has room for 30, and a refused newcomer goes on waiting", async () => {
  const names = Array.from({ length: 29 }, (_, n) => `Cousin ${n}`);
  const family = await makeFamily(await serveHere(), names);
  const { request } = await family.knock(family.outsider(), "Cy");
  expect((await family.join(family.outsider(), "Di")).status).toBe(200);
  const full = { code: "group-full", data: { most: 30 } };
  expect((await family.join(family.outsider(), "Ed")).refusal).toEqual(full);
  expect((await family.knock(family.outsider(), "Ed")).refusal).toEqual(full);
  const [ann] = family.members;
  expect((await ann.ask("answer", { request, letIn: true })).refusal).toEqual(full);
  expect(namesIn((await ann.view()).newcomers)).toEqual(["Cy"]);
});

test("only so many can wait at once", async () => {
  const family = await makeFamily(await serveHere(), ["Ann"]);
  for (let n = 0; n < MOST_WAITING; n++) await family.knock(family.outsider(), "Cy");
  expect((await family.knock(family.outsider(), "Cy")).refusal.code).toBe("too-many-waiting");
});

test("a player's groups are limited, and one that they wait for counts", async () => {
  const server = await serveHere();
  const [asked, other] = [await makeFamily(server, ["Ann"]), await makeFamily(server, ["Ben"])];
  const cy = fakeBrowser(server);
  const make = () => cy.post("group/make", { title: "Cousins", name: "Cy", picture: "pig" });
  await asked.knock(cy, "Cy");
  for (let n = 1; n < MOST_GROUPS; n++) expect((await make()).status).toBe(200);
  for (const answer of [await make(), await other.join(cy, "Cy"), await other.knock(cy, "Cy")]) {
    expect(answer.refusal).toEqual({ code: "too-many-groups", data: { most: MOST_GROUPS } });
  }
  expect((await asked.join(cy, "Cy")).stage).toBe("member");
});

test("names are checked wherever others would read them", async () => {
  const family = await makeFamily(await serveHere());
  const [ann] = family.members;
  const cy = family.outsider();
  const rude = "fuck";
  const answers = [
    await cy.post("group/make", { title: rude, name: "Cy", picture: "pig" }),
    await ann.ask("rename", { title: rude }),
    await family.join(cy, rude),
    await family.knock(cy, rude),
    await ann.ask("profile", { name: rude, picture: "fox" }),
    await family.join(cy, " BEN "),
    await ann.ask("profile", { name: "Ben", picture: "fox" }),
    await ann.ask("profile", { name: "Ann", picture: "dragon" }),
  ];
  expect(answers.map(({ refusal }) => refusal.code)).toEqual([
    ...Array(2).fill("rude-title"),
    ...Array(3).fill("rude-name"),
    ...Array(2).fill("member-name-taken"),
    "malformed",
  ]);
});

test.each(["a\0b", "a\ud800b"])("%j in any field is no fault of the server's", async (odd) => {
  const server = await serveHere();
  const family = await makeFamily(server);
  const fields = ["name", "title", "timeZone", "invite", "code", "request", "member", "game"];
  const body = Object.fromEntries(fields.map((field) => [field, odd]));
  const more = { picture: "pig", letIn: true, members: [odd], date: "2026-03-11" };
  const routes =
    "make invitation join ask request withdraw view answer start profile rename remove";
  for (const group of [odd, family.group]) {
    for (const route of routes.split(" ")) {
      const { status } = await family.members[0].ask(route, { ...body, ...more, group });
      expect(status).toBeLessThan(500);
    }
  }
  expect(server.errors).toEqual([]);
});

test("another site's page can make nobody join or ask", async () => {
  const server = await serveHere();
  const family = await makeFamily(server, ["Ann"]);
  const cy = fakeBrowser(server, { Origin: "https://elsewhere.example" });
  const made = await cy.post("group/make", { title: "Ours", name: "Cy", picture: "pig" });
  for (const answer of [made, await family.join(cy, "Cy"), await family.knock(cy, "Cy")]) {
    expect(answer.refusal.code).toBe("wrong-origin");
  }
});

test("linking two devices keeps one request, or the membership that one of them has", async () => {
  const family = await makeFamily(await serveHere(), ["Ann"]);
  const [ann] = family.members;
  const [phone, tablet] = [family.outsider(), family.outsider()];
  await family.knock(phone, "Ann");
  await family.knock(tablet, "Ann");
  await linkedBrowser(phone, tablet);
  expect((await ann.view()).newcomers).toHaveLength(1);
  await linkedBrowser(phone, ann);
  expect(await tablet.view()).toMatchObject({ you: ann.id, owner: ann.id, newcomers: [] });
});

test("two players who together have too many groups cannot be linked until one is left", async () => {
  const server = await serveHere();
  const [ann, ben] = (await makeFamily(server)).members;
  const make = (browser) =>
    browser.post("group/make", { title: "Cousins", name: "Cy", picture: "pig" });
  for (let n = 1; n < MOST_GROUPS; n++) await make(ann);
  const { group } = await make(ben);

  const { key } = await ann.post("player/export");
  const { code } = await ann.post("link/offer");
  await ben.post("link/ask", { code });
  await ann.post("link/confirm", { code });
  const refusal = { code: "too-many-groups", data: { most: MOST_GROUPS } };
  expect((await ben.post("link/use-key", { key })).refusal).toEqual(refusal);
  expect((await ben.post("link/agree", { code })).refusal).toEqual(refusal);
  await ben.post("group/leave", { group });
  expect((await ben.post("link/agree", { code })).status).toBe(200);
  expect((await ben.overview()).groups).toHaveLength(MOST_GROUPS);
});
