import { expect, test } from "vitest";
import { HOUR } from "#engine/durations.ts";
import { device, RULES, WORDS } from "#tests/support/battlewords/wire.ts";
import { query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";
import { servedBattleWords } from "../served.ts";

const TODAY = { kind: "daily", date: "2026-06-10" };
const serve = () => serveHere({ now: () => Date.parse("2026-06-10T12:00Z") });
const scoresOf = ({ rows }) => rows.map(({ score }) => score);

test("learning the daily's words in a private window and playing again tops nothing", async () => {
  const server = await serve();
  const peek = await device(server).sit(TODAY);
  await peek.giveUp();
  const cheat = device(server);
  const game = await cheat.sit(TODAY, { name: "Ann" });
  await game.recite(peek.sees.table.view.slots.map(({ word }) => word));

  expect(game.sees.table.view.score).toBe(59);
  for (const kind of ["daily", "week"]) {
    const board = await cheat.standings({ ...TODAY, kind });
    expect(scoresOf(board)).toEqual([0]);
    expect(board.spread).toEqual([{ score: 0, players: 1 }]);
    expect(board.you).toBeUndefined();
  }
  expect(server.errors).toEqual([]);
});

test("the player is told with the ending itself and on coming back, and keeps the result", async () => {
  const ann = device(await serve());
  const game = await ann.sit(TODAY);
  await game.recite();
  const endings = game.heard.flatMap(({ snapshot }) => (snapshot?.table.outcome ? snapshot : []));
  expect(new Set(endings.map(({ table }) => table.unranked))).toEqual(new Set(["too-lucky"]));

  const back = await ann.sit(TODAY);
  expect([back.attempt.unranked, back.sees.table.unranked]).toEqual(["too-lucky", "too-lucky"]);
  const [past] = (await ann.ask("history")).dailies;
  expect(past).toMatchObject({ lostRank: true, result: { score: 59, ending: "all-solved" } });
  expect(past.unranked).toBeUndefined();

  const again = await ann.sit(TODAY, { again: true });
  await again.solve();
  expect(again.attempt.unranked).toBe("played-before");
  expect((await ann.standings(TODAY)).players).toBe(0);
  await ann.ask("remove-all");
  expect((await ann.ask("history")).dailies).toEqual([]);
});

test("giving up before the last word does not escape the rule", async () => {
  const ann = device(await serve());
  const game = await ann.sit(TODAY);
  await game.recite(game.words.slice(0, 5));
  await game.giveUp();
  expect(game.sees.table.unranked).toBe("too-lucky");
});

test("a challenge ranks a believable game, and keeps the other out of its CSV", async () => {
  const server = await serve();
  const maker = device(server);
  const variant = { ...RULES, difficulty: "hard", spacer: 0, crossword: true };
  const contest = { kind: "challenge", id: (await maker.share({ variant })).id };
  await (await device(server).sit(contest, { name: "Ann" })).recite();
  const his = await device(server).sit(contest, { name: "Ben" });
  for (const word of his.words) {
    await his.uncover(word, { leaving: 1 });
    await his.play({ type: "guess", text: word.text });
  }
  expect((await maker.standings(contest)).rows).toMatchObject([{ name: "Ben" }]);
  expect((await maker.ask("export", contest)).csv).not.toContain("Ann");
  expect(server.errors).toEqual([]);
});

test.each(["own", "my-words"])("a challenge from %s has no luck rule", async (list) => {
  const server = await serve();
  const ann = device(server);
  const { id } = await device(server).share({ variant: { ...RULES, list } });
  const contest = { kind: "challenge", id };
  await (await ann.sit(contest)).recite();
  expect(scoresOf(await ann.standings(contest))).toEqual([59]);
});

test("words that have left the list cost an honest player nothing, and save no cheat", async () => {
  const server = await serve();
  const contest = { kind: "challenge", id: (await device(server).share()).id };
  const words = WORDS.map((word) => `${word.slice(0, -2)}QZ`);
  const options = JSON.stringify({ variant: RULES, words });
  await query(server, "UPDATE battlewords_contests SET options = $1", [options]);

  const [honest, cheat] = [await device(server).sit(contest), await device(server).sit(contest)];
  for (const word of honest.words) {
    await honest.uncover(word, { leaving: 1 });
    await honest.play({ type: "guess", text: word.text });
  }
  await cheat.recite();
  expect(scoresOf(await device(server).standings(contest))).toEqual([36]);
});

test("a game whose moves cannot be played again is ranked, and the fault is logged", async () => {
  const server = await serve();
  const ann = device(server);
  const game = await ann.sit(TODAY);
  await game.recite(game.words.slice(0, 5));
  await query(server, "DELETE FROM journal WHERE sequence = 1");
  await game.giveUp();
  expect((await ann.standings(TODAY)).players).toBe(1);
  expect(server.errors).toHaveLength(1);
});

test("a slow check holds up no other table, and makes its own game neither slower nor late", async () => {
  let time = Date.parse("2026-06-10T12:00Z");
  const [asked, slow] = [Promise.withResolvers(), Promise.withResolvers()];
  function open(services) {
    const game = servedBattleWords.open(services);
    async function checkEnding(room, readJournal) {
      if (room.table.outcome.winners.length > 0) {
        asked.resolve();
        await slow.promise;
      }
      return game.checkEnding(room, readJournal);
    }
    return { ...game, checkEnding };
  }
  const server = await serveHere({ now: () => time, games: [{ ...servedBattleWords, open }] });
  const ann = device(server);
  const solved = (await ann.sit(TODAY)).solve();
  await asked.promise;
  await (await device(server).sit(TODAY)).giveUp();
  expect(scoresOf(await ann.standings(TODAY))).toEqual([0]);

  time += 48 * HOUR;
  slow.resolve();
  await solved;
  expect((await ann.standings(TODAY)).you).toMatchObject({ score: 39, millis: 0 });
});
