import { expect, test, vi } from "vitest";
import { device } from "#tests/support/battlewords-wire.ts";
import { dial, post, serveHere } from "#tests/support/wire.ts";

/** 35 pupils with two tabs each. */
const TABS = Array.from({ length: 70 }, (_, tab) => tab);

test("a class behind one address, doing everything at once, is never refused", async () => {
  const server = await serveHere();
  const lines = [];
  const everyone = (act) => Promise.all(TABS.map(act));
  const ok = (answer) => {
    expect(answer).toMatchObject({ status: 200 });
    return answer;
  };
  const download = async (path) => ok(await fetch(server.url + path)).text();
  const sit = async (ticket) => {
    const line = await dial(server, ticket);
    lines.push(line);
    return line;
  };
  const accepted = async (answer) => expect(await answer).toMatchObject({ type: "accepted" });
  await everyone(() => download("/"));

  // Every tab hosts Number Warmer, mistypes a game ID, and joins the next tab's game.
  const hosts = await everyone(async () =>
    sit(ok(await post(server, "host", { name: "Ann", started: true }))),
  );
  const guests = await everyone(async (tab) => {
    expect((await post(server, "join", { name: "Ben", gameId: 5000 })).status).toBe(404);
    return sit(ok(await post(server, "join", { name: "Ben", gameId: hosts[tab].sees.code })));
  });
  await everyone(async (tab) => {
    await vi.waitUntil(() => hosts[tab].sees.table, 15_000);
    await accepted((hosts[tab].sees.table.view.first === 0 ? hosts : guests)[tab].guess(50));
  });

  // Every tab opens a table of Number 8, and seats a bot.
  await everyone(async () => {
    const host = await sit(ok(await post(server, "host", { name: "Ann" }, "number8")));
    await accepted(host.ask("seat-bot", { seat: 1, name: "Bot", bot: "easy:lisa" }));
  });

  // Every tab shares a BattleWords challenge, plays it, and looks at the results.
  await everyone(async () => {
    const { share, ask, standings } = device(server);
    const contest = { kind: "challenge", id: ok(await share()).id };
    const line = await sit(ok(await ask("attempt", { contest })).ticket);
    await accepted(line.play({ type: "give-up" }));
    ok(await standings(contest));
    await download(`/api/battlewords/challenges/${contest.id}/results.csv`);
  });

  expect(lines.filter(({ socket }) => socket.readyState === WebSocket.OPEN)).toHaveLength(280);
  expect(server.errors).toEqual([]);
});
