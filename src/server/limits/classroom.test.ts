import { expect, onTestFinished, test, vi } from "vitest";
import { device, RULES } from "#tests/support/battlewords/wire.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";

const PUPILS = 300;
const TABS = 2 * PUPILS;
const CLASSES = 10;
const DAILY = { kind: "daily", date: "2026-03-11" };

const atOnce = (length, act) => Promise.all(Array.from({ length }, (_, index) => act(index)));

function ok(answer) {
  expect(answer.status, answer.refusal?.code).toBe(200);
  return answer;
}

const accepted = async (answer) => expect(await answer).toMatchObject({ type: "accepted" });

test("a school behind one address, in all three games at once, is never refused", async () => {
  // The limits' clock stands still, so all of this falls in one minute however slow the machine.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse(`${DAILY.date}T12:00Z`));
  onTestFinished(() => clock.mockRestore());
  const server = await serveHere();
  const connections = [];
  const sit = async (ticket) => {
    const connection = await openSocket(server, ticket);
    connections.push(connection);
    return connection;
  };
  await atOnce(TABS, async () => ok(await fetch(server.url)).text());

  // Every tab hosts Number Warmer. Each pupil mistypes an ID, then joins a game from the other tab.
  const hosted = await atOnce(TABS, async () =>
    ok(await post(server, "host", { name: "Ann", started: true })),
  );
  await atOnce(PUPILS, async (pupil) => {
    const host = await sit(hosted[pupil]);
    expect((await post(server, "join", { name: "Ben", gameId: 10_000 })).status).toBe(404);
    const ticket = ok(await post(server, "join", { name: "Ben", gameId: host.sees.code }));
    const guest = await sit(ticket);
    const { id: table, view } = guest.sees.table;
    const first = [host, guest][view.first];
    await accepted(first.ask("move", { table, sequence: 0, move: { guess: 50 } }));
  });

  // Every tab opens a table of Number 8, seats a bot and deals.
  await atOnce(TABS, async () => {
    const host = await sit(ok(await post(server, "host", { name: "Ann" }, "number8")));
    await accepted(host.ask("seat-bot", { seat: 1, name: "Bot", bot: "easy:lisa" }));
    await accepted(host.ask("start"));
  });

  // Each pupil opens BattleWords' daily and reloads it seven times.
  const pupils = await atOnce(PUPILS, () => device(server));
  await atOnce(PUPILS, async (pupil) => {
    const open = async () => ok(await pupils[pupil].ask("attempt", { contest: DAILY })).ticket;
    const ticket = await open();
    for (let reload = 0; reload < 7; reload++) expect(await open()).toEqual(ticket);
    await accepted((await sit(ticket)).play({ type: "reveal", cell: { row: 0, col: 0 } }));
  });

  // In the other tab they share a challenge and play their teacher's, who downloads the results.
  const classes = await atOnce(CLASSES, async () => {
    const teacher = device(server);
    const { id } = ok(await teacher.share({ variant: { ...RULES, list: "own" } }));
    return { teacher, contest: { kind: "challenge", id } };
  });
  await atOnce(PUPILS, async (pupil) => {
    const { share, ask, standings } = pupils[pupil];
    const { contest } = classes[pupil % CLASSES];
    ok(await share());
    const connection = await sit(ok(await ask("attempt", { contest })).ticket);
    await accepted(connection.play({ type: "give-up" }));
    ok(await standings(contest));
  });
  for (const { teacher, contest } of classes) ok(await teacher.ask("export", { id: contest.id }));

  const open = connections.filter(({ socket }) => socket.readyState === WebSocket.OPEN);
  expect(open).toHaveLength(3 * TABS);
  expect(server.errors).toEqual([]);
});
