import { describe, expect, test } from "vitest";
import { device, RULES } from "#tests/support/battlewords/wire.ts";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";
import { MOST_TOKENS } from "../../contests/requests.ts";
import { servedBattleWords } from "../served.ts";

const daily = (date) => ({ kind: "daily", date });
const [TODAY, TOMORROW] = [daily("2026-03-11"), daily("2026-03-12")];
const WEEK = { ...TODAY, kind: "week" };
const CLASS = { variant: { ...RULES, list: "own", title: "Sea" } };

const serve = (settings) => serveHere({ now: () => Date.parse("2026-03-11T12:00Z"), ...settings });

/** A page with a new token. Given a browser that has a cookie, it is that browser, emptied. */
const page = (server, browser = fakeBrowser(server), token = undefined) => ({
  ...device(server, token, browser),
  browser,
});

async function finish(entrant, contest, fields = {}) {
  const game = await entrant.sit(contest, fields);
  await game.solve(1);
  await game.giveUp();
  return game;
}

test("only a page's attempt or challenge makes a player", async () => {
  const server = await serve();
  const ann = page(server);
  await ann.standings(TODAY);
  await ann.ask("history");
  await ann.ask("attempt", { contest: daily("2031-01-01") });
  await finish(device(server), TODAY);
  expect(await query(server, "SELECT id FROM players")).toEqual([]);

  await ann.ask("attempt", { contest: TODAY });
  await page(server).share();
  expect(await query(server, "SELECT id FROM players")).toHaveLength(2);
  const stored = await query(server, "SELECT * FROM battlewords_tokens");
  expect(stored).toHaveLength(2);
  expect(JSON.stringify(stored)).not.toContain(ann.player);
});

describe.each([
  ["an emptied browser", async ({ browser }) => browser],
  ["a linked device", ({ browser }) => linkedBrowser(browser)],
])("%s", (_, browserOf) => {
  test("goes on with the attempt, ranks once, and can rename and remove the row", async () => {
    const server = await serve();
    const first = page(server);
    await (await first.sit(TODAY)).solve(1);
    const second = page(server, await browserOf(first));
    const game = await second.sit(TODAY);
    expect(game.sees.table.sequence).toBe(2);
    await game.giveUp();
    await finish(second, TODAY, { again: true });
    await finish(second, TOMORROW);

    await second.ask("rename", { contest: TODAY, name: "Ann" });
    expect(await second.standings(TODAY)).toMatchObject({ players: 1, you: { name: "Ann" } });
    expect(await second.standings(WEEK)).toMatchObject({ players: 1, you: { games: 2 } });
    expect(await second.ask("remove", { contest: TODAY })).toMatchObject({ removed: 1 });
    expect(await second.ask("remove-all")).toMatchObject({ removed: 1 });
    expect((await second.ask("history")).dailies).toEqual([]);
  });

  test("gets back the challenges, the dailies and the token, and runs the class", async () => {
    const server = await serve();
    const first = page(server);
    const lesson = await first.share(CLASS);
    const { id } = await device(server).share();
    await first.ask("attempt", { contest: { kind: "challenge", id } });
    await finish(first, TODAY, { offset: -300 });
    await finish(first, daily("2026-02-01"));

    const second = page(server, await browserOf(first));
    await second.ask("attempt", { contest: TODAY, offset: 60 });
    const { tokens, challenges, dailies } = await second.ask("history");
    expect(tokens).toEqual([first.player, second.player]);
    expect(Object.fromEntries(challenges.map((each) => [each.id, each]))).toMatchObject({
      [lesson.id]: { part: "teacher", title: "Sea" },
      [id]: { part: "player" },
    });
    expect(dailies).toMatchObject([
      { date: TODAY.date, offset: -300, result: { solved: 1, ending: "gave-up" } },
      { date: "2026-02-01", unranked: true },
    ]);
    expect((await second.ask("export", { id: lesson.id.toLowerCase() })).status).toBe(200);
  });
});

test("a released token becomes the player's, and goes on working by itself", async () => {
  const server = await serve();
  const released = device(server);
  await finish(released, TODAY);
  const ann = page(server);
  await ann.share();
  await ann.ask("history", { others: [released.player] });
  expect((await page(server, ann.browser).standings(TODAY)).you).toBeDefined();
  expect(await released.ask("remove-all")).toMatchObject({ removed: 1 });
});

test("with no player, as after the database is lost, any token that is sent finds its row", async () => {
  const server = await serve();
  const released = device(server);
  const { attempt } = await finish(released, TODAY);
  const again = await page(server).ask("attempt", { contest: TODAY, others: [released.player] });
  expect(again.ticket).toEqual(attempt.ticket);
});

test("merged players keep both tokens' rows, and a game that both began ranks once", async () => {
  const server = await serve();
  const [ann, ben] = [page(server), page(server)];
  const lesson = await ben.share(CLASS);
  await finish(ben, daily("2026-03-10"));
  const games = [await ann.sit(TODAY), await ben.sit(TODAY)];
  await linkedBrowser(ann.browser, ben.browser);
  for (const game of games.toReversed()) await game.giveUp();

  expect(await ann.standings(TODAY)).toMatchObject({ players: 1, you: { rank: 1 } });
  expect((await ann.ask("challenge", { id: lesson.id })).isYours).toBe(true);
  await finish(ann, TOMORROW);
  expect((await ann.standings(WEEK)).players).toBe(1);
});

test("an unlinked device loses its tokens and its seat, and the other plays on", async () => {
  const server = await serve();
  const phone = page(server);
  const { ticket } = await phone.ask("attempt", { contest: TODAY });
  const tablet = page(server, await linkedBrowser(phone.browser));
  await tablet.browser.unlink(phone.browser);

  for (const route of ["attempt", "remove", "remove-all", "history"]) {
    expect((await phone.ask(route, { contest: TODAY })).refusal.code).toBe("token-withdrawn");
  }
  const afresh = page(server, phone.browser);
  expect((await afresh.ask("history", { others: [phone.player] })).tokens).toEqual([afresh.player]);
  expect((await openSocket(server, ticket)).heard).toEqual([{ type: "no-seat" }]);

  expect((await finish(tablet, TODAY)).attempt.ticket.room).toBe(ticket.room);
  expect((await tablet.standings(TODAY)).you).toBeDefined();
});

test("another site's page gets nothing from the cookie, and adds nothing to the player", async () => {
  const server = await serve();
  const ann = page(server);
  await finish(ann, TODAY);
  const player = crypto.randomUUID();
  const forge = (route, body = {}) =>
    ann.browser.post(`battlewords/${route}`, { player, ...body }, { Origin: "https://evil.test" });
  expect(await forge("history")).toMatchObject({ tokens: [player], dailies: [] });
  expect(await forge("remove-all")).toMatchObject({ removed: 0 });
  await forge("attempt", { contest: TOMORROW });
  expect((await ann.ask("history")).tokens).toEqual([ann.player]);
});

test("deleting the player leaves the row to its token", async () => {
  const server = await serve();
  const ann = page(server);
  await finish(ann, TODAY);
  await ann.browser.post("player/erase");
  expect(await query(server, "SELECT * FROM battlewords_tokens")).toEqual([]);
  expect(await ann.ask("remove-all")).toMatchObject({ removed: 1 });
});

test("an attempt that was begun before the player was deleted goes on under its token", async () => {
  const ann = page(await serve());
  await (await ann.sit(TODAY)).solve(1);
  await ann.browser.unlink();
  expect((await ann.sit(TODAY)).sees.table.sequence).toBe(2);
});

test("an attempt is no seat to claim, so deleting a player cannot walk out of it", async () => {
  const ann = page(await serve());
  const { ticket } = await ann.ask("attempt", { contest: TODAY });
  const { outcomes } = await ann.browser.post("player/claim", { tickets: [ticket] });
  expect(outcomes).toEqual(["not-yours"]);
  await ann.browser.post("player/erase");
  expect((await ann.sit(TODAY)).sees.places).toMatchObject([{ kind: "person" }]);
});

test("merged players act under no more tokens than one player can have", async () => {
  const server = await serve();
  const [ann, ben] = [page(server), page(server)];
  await ben.sit(TODAY);
  const others = Array.from({ length: MOST_TOKENS }, () => crypto.randomUUID());
  for (const token of others) await device(server, token).ask("attempt", { contest: TODAY });
  await ann.ask("attempt", { contest: TOMORROW, others });
  await linkedBrowser(ann.browser, ben.browser);
  expect((await ben.ask("history")).tokens).toHaveLength(MOST_TOKENS);
});

test("a family is told who has finished, who is playing, and nothing of an unranked score", async () => {
  let resultsOf;
  function open(services) {
    const game = servedBattleWords.open(services);
    function routes(rooms) {
      resultsOf = (players) => game.dailyResults(players, TODAY.date, rooms);
      return game.routes(rooms);
    }
    return { ...game, routes };
  }
  const server = await serve({ games: [{ ...servedBattleWords, open }] });
  const pages = Array.from({ length: 5 }, () => page(server));
  const { sees } = await finish(pages[0], TODAY);
  await (await pages[1].sit(TODAY)).solve(1);
  await finish(pages[2], TODAY);
  await pages[2].ask("remove", { contest: TODAY });
  await pages[3].sit(TODAY);
  await (await pages[4].sit(TODAY)).recite();

  const ids = await Promise.all(pages.map(async ({ browser }) => (await browser.overview()).id));
  const results = await resultsOf(ids);
  expect(ids.map((id) => results.get(id))).toEqual([
    { state: "finished", score: sees.table.view.score, millis: 0 },
    { state: "playing" },
    { state: "played" },
    undefined,
    { state: "played" },
  ]);
});

test("a game that was too lucky is in a linked device's streak, which cannot rank either", async () => {
  const server = await serve();
  const [phone, tablet] = [page(server), page(server)];
  const begun = await tablet.sit(TODAY);
  await (await phone.sit(TODAY)).recite();
  await linkedBrowser(phone.browser, tablet.browser);
  await begun.solve();
  expect((await tablet.ask("history")).dailies).toMatchObject([
    { lostRank: true, result: { score: 59 } },
  ]);
  expect((await tablet.ask("attempt", { contest: TODAY })).unranked).toBe("too-lucky");
  expect((await tablet.standings(TODAY)).players).toBe(0);
});
