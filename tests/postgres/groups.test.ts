import { expect, onTestFinished, test } from "vitest";
import { MOST_GROUPS } from "#server/groups/joining.ts";
import { MOST_TABLES } from "#server/groups/tables.ts";
import { deal, inGroup, makeFamily, storedRoom } from "#tests/support/groups.ts";
import { fakeBrowser } from "#tests/support/players.ts";
import { testDatabaseConfig } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";

async function startTwoServers() {
  const site = await testDatabaseConfig(undefined, 4);
  const servers = await Promise.all([serveHere(site), serveHere(site)]);
  onTestFinished(() => expect(servers.flatMap(({ errors }) => errors)).toEqual([]));
  return servers;
}

/** The same browser, with its requests going to another server. */
function via(server, { cookies, id }, group = undefined) {
  return inGroup(Object.assign(fakeBrowser(server), { cookies, id }), group);
}

/** Does something that many times at once, on each server in turn, and counts what was accepted. */
async function countAccepted(servers, times, act) {
  const tries = Array.from({ length: times }, (_, n) => act(servers[n % servers.length], n));
  return (await Promise.all(tries)).filter(({ status }) => status === 200).length;
}

test("newcomers who race in by link and by code fill a family to exactly 30", async () => {
  const servers = await startTwoServers();
  const family = await makeFamily(servers[0], ["Ann"]);
  const [ann] = family.members;
  const requests = [];
  for (let n = 0; n < 6; n++) requests.push(await family.knock(family.outsider(), `Guest ${n}`));
  const accepted = await countAccepted(servers, 40, (server, n) =>
    n < 34
      ? family.join(family.outsider(server), `Cousin ${n}`)
      : via(server, ann, family.group).ask("answer", { ...requests[n - 34], letIn: true }),
  );
  expect(accepted).toBe(29);
  expect((await ann.view()).members).toHaveLength(30);
});

test("the limits on a player's groups and a group's tables hold on two servers", async () => {
  const servers = await startTwoServers();
  const { group, members } = await makeFamily(servers[0]);
  const [ann, ben] = members;
  const making = { title: "Cousins", name: "Ann", picture: "pig" };
  const make = (server) => via(server, ann).post("group/make", making);
  expect(await countAccepted(servers, MOST_GROUPS + 4, make)).toBe(MOST_GROUPS - 1);
  const start = (server) => deal("number-warmer", [via(server, ann, group), ben]);
  expect(await countAccepted(servers, MOST_TABLES + 4, start)).toBe(MOST_TABLES);
});

test("a winning move that is sent to both servers wins once", async () => {
  const servers = await startTwoServers();
  const { members } = await makeFamily(servers[0]);
  const { room } = await deal("number-warmer", members);
  const { first: seat, mystery } = (await storedRoom(servers[0], room)).table.state;
  const sitAt = (server) => via(server, members[seat]).sitAt({ room, seat });
  const sockets = [await sitAt(servers[0]), await sitAt(servers[1])];
  await Promise.all(sockets.map((socket) => socket.guess(mystery, "the-same-move")));
  expect((await members[0].view()).games[0].wins).toMatchObject([{ ever: { wins: 1 } }]);
});

test("a member who is removed while tables are being dealt is left with no seat", async () => {
  const servers = await startTwoServers();
  const { group, members } = await makeFamily(servers[0]);
  const [ann, ben] = members;
  await countAccepted(servers, 12, (server, n) =>
    n === 3
      ? via(server, ann, group).ask("remove", { member: ben.id })
      : deal("number8", [via(server, ann, group), ben]),
  );
  expect(await ben.overview()).toMatchObject({ groups: [], tables: [] });
});
