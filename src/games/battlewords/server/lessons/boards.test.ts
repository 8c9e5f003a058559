import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, MINUTE } from "#engine/durations.ts";
import { UsageCounter } from "#server/limits/limits.ts";
import { DAILY_BYTES } from "#server/limits/quota.ts";
import {
  askLessons,
  giveLesson,
  playLesson,
  reportedFor,
  SEA_WORDS,
  serveLessons,
  sitAtBoard,
  startLesson,
} from "#tests/support/battlewords/lessons.ts";
import { makeClass } from "#tests/support/classes.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { openSocket, post } from "#tests/support/wire.ts";

const GIVE_UP = { type: "give-up" };
const codeOf = async (answer) => (await answer).refusal?.code;
const listOf = (words, fields = {}) => ({
  title: "More",
  entries: words.map((word) => ({ word, meaning: "A clue" })),
  ...fields,
});

test("the report holds what each pupil played, finished or not", async () => {
  const server = await serveLessons();
  const { lesson, pupils } = await startLesson(server, ["Ana", "Ben", "Cat"]);
  const [ana, ben] = pupils;
  const script = {
    kelp: ["wrong", "second-try"],
    mast: "second-try",
    coral: "uncovered",
    wharf: "half-shown",
    anchor: ["skip", "skip", "skip", "wrong"],
  };
  const { expected } = await playLesson(ana, lesson, script);
  const board = await sitAtBoard(ben, lesson);
  const [first, second] = board.words;
  await board.answer(first);
  await board.answer(second, "Ça va");

  const report = await lesson.report();
  expect(reportedFor(report, ana)).toEqual(expected);
  expect(expected).toMatchObject({ anchor: { mark: "missed" }, lagoon: { mark: "known" } });
  expect(reportedFor(report, ben)).toEqual({
    [first]: { mark: "known", wrong: [] },
    [second]: { mark: "missed", wrong: ["Ça va"] },
  });
  expect(report.pupils.map(({ status }) => status)).toEqual(["done", "playing", "absent"]);
  expect(report.words[report.pupils[1].workingOn].entry.word).toBe(second);
  expect(server.errors).toEqual([]);
});

test("asking from many tabs at once gives one board, and one more after it", async () => {
  const server = await serveLessons();
  const { lesson, pupils } = await startLesson(server, ["Ana"]);
  const ask = (after) => askLessons(pupils[0], "board", { lesson: lesson.id, after });
  const fromTabs = async (after) => {
    const [answer, ...others] = await Promise.all([1, 2, 3].map(() => ask(after)));
    expect(others).toEqual([answer, answer]);
    return answer;
  };
  const first = await fromTabs();
  expect(await ask(first.ticket.room)).toEqual(first);

  await (await openSocket(server, first.ticket)).play(GIVE_UP);
  const { table } = (await ask()).preview;
  expect([first.preview.table.view.ending, table.view.ending]).toEqual([undefined, "gave-up"]);
  expect(await ask()).toEqual({ ...first, preview: { table }, headStart: undefined });
  const second = await fromTabs(first.ticket.room);
  expect([second.number, await ask(first.ticket.room)]).toEqual([2, second]);
  // The finished board shows the words that have now come back.
  expect(await query(server, "SELECT id FROM rooms")).toEqual([{ id: second.ticket.room }]);
  expect((await openSocket(server, first.ticket)).heard).toEqual([{ type: "no-seat" }]);
});

test("a pupil's share of a school's daily bytes is enough for six lessons of twenty words", async () => {
  const server = await serveLessons();
  const made = await makeClass(server, ["Ana"]);
  const [ana] = made.pupils;
  const meaning = "The process by which a green plant turns light into its food";
  const entries = [..."abcdefghijklmnopqrst"].map((first) => ({
    word: `${first}orbital`,
    meaning,
  }));
  const counting = vi.spyOn(UsageCounter.prototype, "use");
  const refunding = vi.spyOn(UsageCounter.prototype, "refund");
  onTestFinished(() => vi.restoreAllMocks());

  const lesson = await giveLesson(made, { list: { title: "Plants", entries } });
  await lesson.control("start");
  const script = Object.fromEntries(entries.map(({ word }) => [word, "half-shown"]));
  const { boards } = await playLesson(ana, lesson, { ...script, aorbital: ["wrong", "wrong"] });
  const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
  const limits = Object.values(DAILY_BYTES);
  const charges = counting.mock.calls.filter(([, most]) => limits.includes(most));
  const charged = sum(charges.map(([, , bytes]) => bytes));
  const kept = charged - sum(refunding.mock.calls.map(([, bytes]) => bytes));
  expect(boards.length).toBeGreaterThan(4);
  expect(300 * 6 * kept).toBeLessThan(DAILY_BYTES.toStart);
  const stored = async (column, table) =>
    JSON.stringify(await query(server, `SELECT ${column} FROM ${table}`)).length;
  const left = [
    stored("record", "rooms"),
    stored("line", "journal"),
    stored("*", "battlewords_work"),
  ];
  expect(kept).toBeGreaterThan(sum(await Promise.all(left)));
});

test("a pupil joins in the lobby or late, and moves only while the clock runs", async () => {
  const server = await serveLessons();
  const made = await makeClass(server);
  const [ana, ben] = made.pupils;
  const lesson = await giveLesson(made);
  expect(await sitAtBoard(ben, lesson)).toBeUndefined();
  expect((await lesson.report()).pupils.map(({ status }) => status)).toEqual(["absent", "waiting"]);

  await lesson.control("start");
  const board = await sitAtBoard(ana, lesson);
  expect((await lesson.projector()).joined.map(({ name }) => name)).toEqual(["Ben", "Ana"]);
  const choose = { type: "choose", ring: 0 };
  await board.play(choose, "first");
  await lesson.control("pause");
  expect(await codeOf(board.play(GIVE_UP))).toBe("lesson-paused");
  expect(await codeOf(board.play(choose, "first"))).toBe("repeated");
  await lesson.control("resume");
  await board.answer(board.words[0]);
  server.clock.now += 10 * MINUTE;
  expect(await codeOf(board.play(GIVE_UP))).toBe("lesson-over");
  expect(await sitAtBoard(ana, lesson)).toBeUndefined();
});

test.each([
  ["Next pupil", ({ ana }) => ana.ask("sign-out"), "signed-out"],
  [
    "new pictures",
    ({ teacher, ana }) => teacher.ask("reset-pictures", { pupil: ana.id }),
    "signed-out",
  ],
  ["a sign-in elsewhere", async ({ ana, enter }) => ana.signIn(await enter()), "signed-out"],
  [
    "being deleted",
    ({ teacher, ana }) => teacher.ask("delete-pupil", { pupil: ana.id }),
    "no-such-board",
  ],
])("after %s a device loses the board", async (_what, shutOut, code) => {
  const server = await serveLessons();
  const { lesson, pupils, ...made } = await startLesson(server, ["Ana"]);
  const board = await sitAtBoard(pupils[0], lesson);
  await shutOut({ ...made, ana: pupils[0] });
  await vi.waitUntil(() => board.heard.at(-1).type === "no-seat");
  expect([await codeOf(board.play(GIVE_UP)), await codeOf(board.ask("look"))]).toEqual([
    code,
    code,
  ]);
  expect((await openSocket(server, board.ticket)).heard).toEqual([{ type: "no-seat" }]);
  expect(await codeOf(askLessons(pupils[0], "board", { lesson: lesson.id }))).toBe("not-a-pupil");
});

test("the next pupil on a device has their own board, and the last goes on elsewhere", async () => {
  const server = await serveLessons();
  const { lesson, pupils, enter } = await startLesson(server);
  const [ana, ben] = pupils;
  const left = await sitAtBoard(ana, lesson);
  await left.answer(left.words[0]);
  await ana.ask("sign-out");
  await ben.signIn(ana);
  expect((await sitAtBoard(ana, lesson)).unsolved()).toHaveLength(6);

  const laptop = await enter();
  await ana.signIn(laptop);
  const resumed = await sitAtBoard(laptop, lesson);
  await resumed.answer(left.words[1]);
  expect([resumed.ticket.room, resumed.unsolved().length]).toEqual([left.ticket.room, 4]);
  expect(resumed.ticket.token).not.toBe(left.ticket.token);
  expect(await codeOf(left.play(GIVE_UP))).toBe("signed-out");
  expect(left.sees.table.view.rings).toHaveLength(5);
});

test("a device whose sign-in has lapsed can neither move nor look", async () => {
  const server = await serveLessons();
  const schedule = { kind: "homework", until: server.clock.now + DAY };
  const { lesson, pupils } = await startLesson(server, ["Ana"], { schedule });
  const board = await sitAtBoard(pupils[0], lesson);
  server.clock.now += DAY / 2;
  expect(await codeOf(board.play(GIVE_UP))).toBe("signed-out");
  expect((await openSocket(server, board.ticket)).heard).toEqual([{ type: "no-seat" }]);
});

test("a board is nobody's table, cannot be watched or left, and enters no contest", async () => {
  const server = await serveLessons();
  const { lesson, pupils } = await startLesson(server, ["Ana"]);
  const [ana] = pupils;
  const board = await sitAtBoard(ana, lesson);
  await ana.post("player/claim", { tickets: [board.ticket] });
  expect((await post(server, "give", board.ticket, "watch")).refusal).toBeDefined();
  expect(await codeOf(board.ask("leave"))).toBe("one-game");
  expect(await codeOf(board.play({ type: "hint" }))).toBe("no-hints");
  await board.finish();
  expect(await codeOf(board.ask("again", { table: board.sees.table.id }))).toBe("one-game");
  expect((await ana.overview()).tables).toEqual([]);
  for (const table of ["seats", "battlewords_entries", "group_wins"]) {
    expect(await query(server, `SELECT * FROM ${table}`)).toEqual([]);
  }
});

test("a board and the clock go on through a restart, and results outlive their rooms", async () => {
  const first = await serveLessons();
  const { lesson, pupils, teacher } = await startLesson(first, ["Ana"]);
  const [ana] = pupils;
  await playLesson(ana, lesson, {}, { boards: 1 });
  const { ticket } = await askLessons(ana, "board", { lesson: lesson.id });
  const board = await sitAtBoard(ana, lesson, { after: ticket.room });
  await board.meet(board.words[0], "wrong");
  const played = reportedFor(await lesson.report(), ana);
  await first.stop();

  const server = await serveLessons({ data: first.data, clock: first.clock });
  Object.assign(ana, { server });
  Object.assign(teacher, { server });
  expect((await sitAtBoard(ana, lesson)).sees.table).toEqual(board.sees.table);
  server.clock.now += 11 * MINUTE;
  await server.runTasks();
  await query(server, "DELETE FROM rooms");
  const report = await lesson.report();
  expect([report.lesson.phase.kind, reportedFor(report, ana)]).toEqual(["ended", played]);
  expect(Object.keys(played)).toHaveLength(7);
});

test("homework that is left for months keeps its wrong answers when its room is deleted", async () => {
  const first = await serveLessons();
  const schedule = { kind: "homework", until: first.clock.now + DAY };
  const { lesson, pupils, teacher } = await startLesson(first, ["Ana"], { schedule });
  const [ana] = pupils;
  const board = await sitAtBoard(ana, lesson);
  const [word] = board.words;
  await board.meet(word, "wrong");
  await first.stop();
  await ageSite(first, 31 * DAY);

  const server = await serveLessons({ data: first.data, clock: first.clock });
  Object.assign(ana, { server });
  Object.assign(teacher, { server });
  await server.runTasks();
  await query(server, "DELETE FROM rooms");
  await playLesson(ana, lesson);
  expect(reportedFor(await lesson.report(), ana)[word]).toEqual({
    mark: "nearly",
    wrong: [`${word}z`],
  });
});

test("a pupil whose last board is lost with nothing left to deal is done", async () => {
  const server = await serveLessons();
  const { lesson, pupils } = await startLesson(server, ["Ana"], { list: listOf(["anchor"]) });
  const [ana] = pupils;
  await playLesson(ana, lesson, { anchor: ["skip", "skip", "skip"] }, { boards: 3 });
  const { ticket } = await sitAtBoard(ana, lesson);
  await (await sitAtBoard(ana, lesson, { after: ticket.room })).meet("anchor", "wrong");
  server.clock.now += 11 * MINUTE;
  await server.runTasks();
  await query(server, "DELETE FROM rooms");
  await lesson.control("add-time", { minutes: 2, from: 10 });
  expect(await sitAtBoard(ana, lesson)).toBeUndefined();
  expect((await lesson.onDeskOf(ana)).isDone).toBe(true);
});

test("a missed word that the desk showed before time was added scores only its length", async () => {
  const server = await serveLessons();
  const list = listOf(["anchor", "wharf"]);
  const { lesson, pupils } = await startLesson(server, ["Ana"], { list });
  const [ana] = pupils;
  await (await sitAtBoard(ana, lesson)).meet("anchor", "wrong");
  server.clock.now += 10 * MINUTE;
  expect((await lesson.onDeskOf(ana)).words).toMatchObject([{ entry: { word: "anchor" } }]);
  await lesson.control("add-time", { minutes: 2, from: 10 });
  const board = await sitAtBoard(ana, lesson);
  for (const word of ["wharf", "anchor"]) await board.answer(word);
  expect((await lesson.report()).pupils).toMatchObject([
    { score: 6 + 10, results: [{ mark: "nearly" }, { mark: "known" }] },
  ]);
});

test("added time reopens the same boards, but a word that the projector showed is not known", async () => {
  const server = await serveLessons();
  const list = listOf(["anchor", "lagoon", "wharf"]);
  const { lesson, pupils } = await startLesson(server, 4, { list });
  const [ana, ben, cat, late] = pupils;
  await playLesson(ana, lesson, { anchor: "second-try" });
  const [quick, slow] = [await sitAtBoard(ben, lesson), await sitAtBoard(cat, lesson)];
  await quick.answer("anchor");
  server.clock.now += 11 * MINUTE;
  await server.runTasks();
  expect((await lesson.projector()).ending.hardest).toMatchObject([{ entry: { word: "anchor" } }]);
  expect((await lesson.onDeskOf(cat)).words).toEqual([]);

  await lesson.control("add-time", { minutes: 2, from: 10 });
  expect(await codeOf(slow.play(GIVE_UP))).toBe("board-set-aside");
  expect((await sitAtBoard(cat, lesson)).ticket).toEqual(slow.ticket);
  for (const pupil of [ben, cat, late]) await playLesson(pupil, lesson);
  const marks = (await lesson.report()).pupils.map(({ results }) =>
    results.map(({ mark }) => mark),
  );
  const helped = ["nearly", "known", "known"];
  expect(marks).toEqual([helped, ["known", "known", "known"], helped, helped]);
});

test("a few words that are due from earlier lists are mixed in, and score nothing", async () => {
  const server = await serveLessons();
  const made = await startLesson(server);
  const [ana, ben] = made.pupils;
  await playLesson(ana, made.lesson, { kelp: "wrong", mast: "skip" });
  await made.lesson.control("end");

  async function earlierIn(list) {
    const lesson = await giveLesson(made, { list });
    await lesson.control("start");
    for (const pupil of made.pupils) await pupil.signIn().then(() => playLesson(pupil, lesson));
    const { pupils } = await lesson.report();
    await lesson.ask("delete");
    expect([pupils[0].score, pupils[1].id]).toEqual([pupils[1].score, ben.id]);
    expect(pupils[1].earlier).toEqual([]);
    return pupils[0].earlier.map(({ entry }) => entry.word);
  }
  const farm = ["cow", "pig", "hen", "goat", "horse", "sheep", "duck", "goose"];
  expect(await earlierIn(listOf(farm))).toEqual(["kelp", "mast"]);
  expect(await earlierIn(listOf(["cow", "pig"]))).toEqual(["kelp"]);
  expect(await earlierIn(listOf([...farm, "kelp"]))).toEqual(["mast"]);
  expect(await earlierIn(listOf(["vaca", "cerdo"], { language: "es" }))).toEqual([]);
  server.clock.now += 7 * DAY;
  expect(await earlierIn(listOf(farm))).toHaveLength(3);

  // Only a word's latest review says when it is due.
  const again = await giveLesson(made, { list: SEA_WORDS });
  await again.control("start");
  await playLesson(ana, again);
  expect(await earlierIn(listOf(farm))).toEqual([]);
});
