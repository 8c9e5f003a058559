import { describe, expect, test } from "vitest";
import { device, RULES, WORDS } from "#tests/support/battlewords/wire.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";
import { CELLS, letterAt } from "../rules/board.ts";

async function challenge(variant = RULES) {
  const clock = { time: 1_800_000_000_000 };
  const server = await serveHere({ now: () => clock.time });
  const maker = device(server);
  const { id } = await maker.share({ variant, target: { score: 41, millis: 187_000 } });
  return { server, clock, maker, contest: { kind: "challenge", id } };
}

const brief = ({ rows }) =>
  rows.map(({ rank, name, score, millis }) => [rank, name, score, millis]);

describe("an attempt", () => {
  test("has the same words in new places, and is scored and timed by the server", async () => {
    const { server, clock, contest } = await challenge();
    const [ann, ben] = [device(server), device(server)];
    const [hers, his] = [await ann.sit(contest, { name: "Ann" }), await ben.sit(contest)];
    expect(hers.words.map(({ text }) => text).sort()).toEqual(WORDS.toSorted());
    expect(hers.words).not.toEqual(his.words);

    await hers.solve();
    await his.solve(5);
    clock.time += 7000;
    await his.play({ type: "guess", text: his.words[5].text, score: 60, at: 0 });
    const board = await ben.standings(contest);
    expect(brief(board)).toEqual([
      [1, "Ann", 39, 0],
      [2, "", 39, 7000],
    ]);
    expect(board.you).toEqual(board.rows[1]);
  });

  test("is resumed by a reload, by two tabs at once, and after a restart", async () => {
    const { server, contest } = await challenge();
    const ann = device(server);
    const [one, other] = await Promise.all([ann.sit(contest), ann.sit(contest, { again: true })]);
    expect(other.attempt.ticket).toEqual(one.attempt.ticket);
    await one.solve(2);
    await server.stop();

    const back = await device(await serveHere({ data: server.data }), ann.player).sit(contest, {
      again: true,
    });
    expect(back.sees.table).toEqual(one.sees.table);
    expect(back.attempt.unranked).toBeUndefined();
  });

  test("cannot be dealt again, left, or given hints", async () => {
    const { server, contest } = await challenge();
    const game = await device(server).sit(contest);
    const answers = [
      await game.ask("again", { table: game.sees.table.id }),
      await game.ask("leave"),
      await game.play({ type: "hint" }),
    ];
    expect(answers.map(({ refusal }) => refusal.code)).toEqual([
      "one-game",
      "one-game",
      "no-hints",
    ]);
  });

  test("ranks only the first time, even once its row is removed", async () => {
    const { server, contest } = await challenge();
    const ann = device(server);
    await (await ann.sit(contest)).giveUp();
    expect((await ann.sit(contest)).sees.table.view.ending).toBe("gave-up");
    const second = await ann.sit(contest, { again: true });
    expect(second.attempt.unranked).toBe("played-before");
    await second.solve();
    expect(brief(await ann.standings(contest))).toEqual([[1, "", 0, 0]]);

    await ann.ask("remove", { contest });
    await (await ann.sit(contest, { again: true })).solve();
    expect((await ann.standings(contest)).players).toBe(0);
  });

  test("is not ranked for whoever sent the words", async () => {
    const { maker, contest } = await challenge();
    const game = await maker.sit(contest);
    expect(game.attempt.unranked).toBe("knows-the-words");
    await game.solve();
    expect((await maker.standings(contest)).rows).toEqual([]);
  });

  test("whose room has gone does not start again as a first one", async () => {
    const { server, contest } = await challenge();
    const ann = device(server);
    await ann.ask("attempt", { contest });
    await query(server, "DELETE FROM rooms");
    const game = await ann.sit(contest);
    expect(game.attempt.unranked).toBe("played-before");
    await game.solve();
    expect((await ann.standings(contest)).rows).toEqual([]);
  });

  test.each(["easy", "normal", "hard"])(
    "on %s, is sent no letter before it is earned",
    async (difficulty) => {
      const { server, contest } = await challenge({ ...RULES, difficulty });
      const ann = device(server);
      const game = await ann.sit(contest);
      const [{ row, col, text }] = game.words;
      await game.play({ type: "reveal", cell: CELLS.find((cell) => !letterAt(game.words, cell)) });
      await game.play({ type: "guess", text: "ZZZZ" });
      await game.play({ type: "reveal", cell: { row, col } });
      await game.play({ type: "guess", text: "ZZZZ" });
      const asked = [
        await ann.ask("challenge", contest),
        await ann.standings(contest),
        game.attempt,
      ];
      const sent = JSON.stringify([game.heard, asked]);
      expect(sent).not.toMatch(new RegExp(`${WORDS.join("|")}|"meaning"|"seed"`, "i"));
      expect(new Set(sent.match(/(?<="letter":")./g))).toEqual(new Set(text[0]));
    },
  );
});

describe("a clock that is set back", () => {
  const DAY = 86_400_000;

  /** Ann has one word left after 30 seconds, and Ben has finished in 45. */
  async function nearTheEnd() {
    const clock = { date: 1_800_000_000_000, boot: "first", uptime: 500_000 };
    const clocks = {
      now: () => clock.date,
      steadyTime: () => ({ clock: clock.boot, millis: clock.uptime }),
    };
    function pass(millis) {
      clock.date += millis;
      clock.uptime += millis;
    }
    const server = await serveHere(clocks);
    const contest = { kind: "challenge", id: (await device(server).share()).id };
    const [ann, ben] = [device(server), device(server)];
    const hers = await ann.sit(contest, { name: "Ann" });
    const his = await ben.sit(contest, { name: "Ben" });
    const guess = (game, word) => game.play({ type: "guess", text: game.words[word].text });
    await his.solve(5);
    pass(15_000);
    await hers.solve(4);
    pass(30_000);
    await guess(his, 5);
    await hers.uncover(hers.words[4]);

    /** Ann reloads and finishes, after the server has restarted if there is a `whileStopped`. */
    async function finish(whileStopped) {
      if (whileStopped) await server.stop().then(whileStopped);
      const back = whileStopped
        ? device(await serveHere({ ...clocks, data: server.data }), ann.player)
        : ann;
      const game = await back.sit(contest);
      const { elapsed } = game.sees;
      await guess(game, 5);
      const { unranked } = await back.ask("attempt", { contest });
      return { elapsed, unranked, rows: brief(await back.standings(contest)) };
    }
    const reboot = () => Object.assign(clock, { boot: "second", uptime: 1000 });
    return { server, clock, pass, reboot, finish };
  }

  const BEN = [1, "Ben", 39, 45_000];
  const TIMED = { elapsed: 50_000, unranked: undefined, rows: [BEN, [2, "Ann", 39, 50_000]] };
  const UNTIMED = { unranked: "untimed", rows: [BEN] };

  test.each([DAY, 15_000])("by %i ms takes nothing off a game or its timer", async (setBack) => {
    const { clock, pass, finish } = await nearTheEnd();
    clock.date -= setBack;
    pass(20_000);
    expect(await finish()).toEqual(TIMED);
  });

  test.each([DAY, 15_000])("by %i ms while the server is stopped does not either", async (back) => {
    const { clock, pass, finish } = await nearTheEnd();
    clock.date -= back;
    expect(await finish(() => pass(20_000))).toEqual(TIMED);
  });

  test("is not suspected after a reboot, where the date measures the wait", async () => {
    const { pass, reboot, finish } = await nearTheEnd();
    pass(20_000);
    expect(await finish(reboot)).toEqual(TIMED);
  });

  test("across a reboot leaves the game unranked", async () => {
    const { clock, reboot, finish } = await nearTheEnd();
    clock.date -= DAY;
    expect(await finish(reboot)).toMatchObject(UNTIMED);
  });

  test("also if the date has moved on, but by less than the site has run", async () => {
    const { server, pass, reboot, finish } = await nearTheEnd();
    pass(1000);
    expect(await finish(() => ageSite(server, 60_000).then(reboot))).toMatchObject(UNTIMED);
  });

  test("or if the game was begun under 0.1.0, which kept no steady clock", async () => {
    const { server, clock, finish } = await nearTheEnd();
    clock.date -= DAY;
    const forget = () =>
      query(server, "UPDATE rooms SET record = replace(record, '\"movedAt\"', '\"unread\"')");
    expect(await finish(forget)).toMatchObject(UNTIMED);
  });
});

describe("rows", () => {
  test("thirty at one address who finish at once are all recorded, and exported", async () => {
    const { server, maker, contest } = await challenge({ ...RULES, list: "own" });
    const names = ["=1+1", ...Array.from({ length: 29 }, (_, index) => `Pupil ${index}`)];
    const games = await Promise.all(names.map((name) => device(server).sit(contest, { name })));
    await Promise.all(games.map((game) => game.solve(5)));
    expect(await maker.standings(contest)).toMatchObject({ players: 0, playing: 30 });

    await Promise.all(games.map((game) => game.play({ type: "guess", text: game.words[5].text })));
    const board = await maker.standings(contest, { size: 100 });
    expect(board.rows.map(({ name }) => name).sort()).toEqual(names.toSorted());
    expect(board.playing).toBe(0);
    const { csv } = await maker.ask("export", contest);
    expect(csv.trim().split("\r\n")).toHaveLength(31);
    expect(csv).toContain(`"'=1+1"`);
    expect(server.errors).toEqual([]);
  });

  test("a class's names go to its maker, and to nobody else by any route", async () => {
    const { server, maker, contest } = await challenge({ ...RULES, list: "own" });
    const [ann, ben, stranger] = [device(server), device(server), device(server)];
    await (await ann.sit(contest, { name: "Annie" })).solve();
    await (await ben.sit(contest, { name: "Benny" })).giveUp();
    const names = ({ rows }) => rows.map(({ name }) => name);
    expect(names(await maker.standings(contest))).toEqual(["Annie", "Benny"]);
    const french = { ...contest, language: "fr", decimalMark: "," };
    expect((await maker.ask("export", french)).csv).toMatch(/^\ufeffRang;Nom;.*\r\n1;Annie;39;/);

    expect(await ben.standings(contest)).toMatchObject({
      rows: [{ name: "", score: 39 }, { name: "Benny" }],
      you: { rank: 2, name: "Benny" },
      namesWithheld: true,
    });
    for (const player of [stranger.player, undefined]) {
      expect(names(await stranger.standings(contest, { player }))).toEqual(["", ""]);
    }
    const refused = { status: 403, refusal: { code: "not-yours" } };
    for (const player of [ben.player, stranger.player, undefined]) {
      expect(await stranger.ask("export", { ...contest, player })).toEqual(refused);
    }
    const link = await fetch(`${server.url}/api/battlewords/challenges/${contest.id}/results.csv`);
    expect({ status: link.status, ...(await link.json()) }).toEqual(refused);
  });

  test("a name is tidied, and refused if it is long or rude", async () => {
    const { server, contest } = await challenge();
    const ann = device(server);
    expect((await ann.ask("rename", { contest, name: "Ann" })).refusal.code).toBe("no-such-entry");
    expect((await ann.ask("attempt", { contest, name: "fuck" })).refusal.code).toBe("rude-name");
    await (await ann.sit(contest)).giveUp();
    const rename = (name) => ann.ask("rename", { contest, name });
    expect((await rename("  Ann \n Lee ")).name).toBe("Ann Lee");
    expect((await rename("x".repeat(25))).refusal).toEqual({
      code: "malformed",
      data: { field: "name" },
    });
    expect((await rename("fuck")).refusal.code).toBe("rude-name");
    expect((await ann.standings(contest)).you.name).toBe("Ann Lee");
    expect((await rename("\u200b\u3164")).name).toBe("");
  });

  test.each([
    ["own", undefined],
    ["wordlist", "not-yours"],
  ])("from the list %s, the maker's removal of another's row gives %s", async (list, code) => {
    const { server, maker, contest } = await challenge({ ...RULES, list });
    await (await device(server).sit(contest)).giveUp();
    const [{ id: row }] = (await maker.standings(contest)).rows;
    expect((await device(server).ask("remove", { contest, row })).status).toBe(403);
    expect((await maker.ask("remove", { contest, row })).refusal?.code).toBe(code);
    expect((await maker.standings(contest)).players).toBe(code ? 1 : 0);
  });

  test("a player can remove all of their rows, and nobody else's", async () => {
    const { server, contest } = await challenge();
    const [ann, ben] = [device(server), device(server)];
    const daily = { kind: "daily", date: "2027-01-15" };
    for (const each of [contest, daily]) {
      await (await ann.sit(each, { name: "Ann" })).giveUp();
      await (await ben.sit(each, { name: "Ben" })).giveUp();
    }
    expect((await ann.ask("remove-all")).removed).toBe(2);
    for (const league of [contest, daily, { ...daily, kind: "week" }]) {
      expect(brief(await ann.standings(league))).toEqual([[1, "Ben", 0, 0]]);
    }
  });
});
