import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { MINUTE } from "#engine/durations.ts";
import { giveLesson } from "#tests/support/battlewords/lessons.ts";
import {
  expectedReport,
  LIST,
  makeDiary,
  scriptFor,
} from "#tests/support/battlewords/whole-lesson/script.ts";
import { simulatePupil } from "#tests/support/battlewords/whole-lesson/simulated-pupil.ts";
import { makeClass } from "#tests/support/classes.ts";
import { startNumber8Crowd } from "./rig/crowd.ts";
import { KILLS, killRepeatedly, TIME_FOR_KILLS } from "./rig/kills.ts";
import { DATABASES, emptyDatabase, openSite } from "./rig/site.ts";
import { until } from "./rig/until.ts";

const onEachDatabase = test.concurrent.for(DATABASES);

describe.concurrent(`a server is killed ${KILLS} times`, () => {
  onEachDatabase(
    "on %s, under Live tables of Number 8",
    TIME_FOR_KILLS,
    async (kind, { annotate }) => {
      await using site = await openSite(await emptyDatabase(kind), { hasHastyBots: true });
      using crowd = await startNumber8Crowd(site, "live", [
        { people: 4, bots: 0 },
        { people: 3, bots: 1 },
        { people: 2, bots: 4 },
        { people: 1, bots: 2 },
      ]);
      const isBetweenRounds = ({ sees }) => sees?.table.view.stage.kind === "summary";
      await killRepeatedly(site.servers[0], {
        // Every other kill comes as a table says "ready", which deals its next round.
        before: (kill) =>
          kill % 2 === 0 ? crowd.play() : until(() => crowd.players.some(isBetweenRounds)),
      });
      await crowd.audit();
      expect(Math.min(...crowd.players.map(({ drops }) => drops))).toBeGreaterThan(0);
      expect(site.readLog()).not.toMatch(/refused|error/i);
      await annotate(`${crowd.moveAudit.count("accepted")} moves were accepted`);
    },
  );

  onEachDatabase("on %s, while Relaxed tables' bots owe moves", TIME_FOR_KILLS, async (kind) => {
    await using site = await openSite(await emptyDatabase(kind));
    const [server] = site.servers;
    using crowd = await startNumber8Crowd(site, "relaxed", [
      { people: 3, bots: 0 },
      { people: 2, bots: 1 },
      { people: 1, bots: 1 },
    ]);
    let away = [];
    /** Nobody returns until the bots have made their moves unwatched. */
    async function comeBack() {
      await crowd.untilBotsRest(away);
      for (const ticket of away) crowd.seat(server, ticket).start();
      await until(() => crowd.players.every(({ sees }) => sees));
    }
    await killRepeatedly(server, {
      async before() {
        await comeBack();
        // A bot that has yet to draw has two pauses ahead of it, so the kill comes in its turn.
        await until(() => {
          const { stage, turn } = crowd.players.at(-1).sees.table.view;
          return stage.kind === "playing" && turn.seat !== 0 && turn.step === "draw";
        });
      },
      async whileDead() {
        away = await crowd.leave();
        expect(await crowd.roomsOwedByBots(away)).not.toEqual([]);
      },
    });
    await comeBack();
    await crowd.audit();
    expect(site.readLog()).not.toMatch(/refused|error/i);
  });

  onEachDatabase("on %s, in a lesson and after its end", TIME_FOR_KILLS, async (kind) => {
    await using site = await openSite(await emptyDatabase(kind));
    const [server] = site.servers;
    const made = await makeClass(server, []);
    const lesson = await giveLesson(made, { list: LIST, schedule: { kind: "live", minutes: 60 } });
    const school = simulateClass(site, made.code);
    await lesson.control("start");

    await killRepeatedly(server, {
      // Every other kill comes as a board's last move is folded into work, or the next is dealt.
      before: (kill, random) => school.reach(kill % 2 === 0 ? 1 + random.below(60) : "board-end"),
      within: 10,
    });
    const pupils = await school.finish();
    const expected = expectedReport(pupils.map(({ diary }) => diary));
    await expectReport(lesson, expected);
    for (const pupil of pupils) expectBoardsDealtOnce(pupil.heard());

    // The unfinished boards are then folded by a server that never saw them played.
    await lesson.control("end");
    await server.kill("SIGKILL");
    const inPlay = () => count(site, "battlewords_work WHERE is_playing = 1");
    expect(await inPlay()).toBeGreaterThan(0);
    await sql`UPDATE battlewords_lessons SET ends_at = ends_at - ${MINUTE}`.execute(site.database);
    await server.relaunch();
    await until(async () => (await inPlay()) === 0);
    await expectReport(lesson, expected);
    const met = pupils
      .flatMap(({ diary }) => [...diary.met.values()])
      .filter(({ length }) => length);
    expect(await count(site, "battlewords_reviews")).toBe(met.length);
    expect(await count(site, "rooms")).toBe(pupils.length);
    expect(site.readLog()).not.toMatch(/error/i);
  });
});

async function count({ database }, rows) {
  const counted = await sql`SELECT count(*) AS count FROM ${sql.raw(rows)}`.execute(database);
  return Number(counted.rows[0].count);
}

/** Pupils who play side by side. A few more come whenever they have all stopped. */
function simulateClass(site, code) {
  const pupils = [];
  let playing;
  let onMove;
  let moves = 0;
  const hooks = {
    readRoom: (_server, room) => site.room(room),
    beforeMove(_made, endsBoard) {
      moves++;
      onMove?.(endsBoard);
    },
  };

  async function playInGroup() {
    const group = Array.from({ length: 8 }, (_, index) => {
      const number = pupils.length + index;
      const diary = makeDiary(`Pupil ${number + 1}`, number, scriptFor(number));
      return simulatePupil(site.servers[0], diary, hooks);
    });
    pupils.push(...group);
    for (const pupil of group) await pupil.join(code);
    await Promise.all(
      group.map((pupil, index) => pupil.play(index < 2 ? { boards: index, words: 2 } : {})),
    );
    playing = undefined;
  }

  return {
    /** Resolves as the class makes that many more moves, or as a pupil ends a board. */
    async reach(goal) {
      const from = moves;
      const reached = Promise.withResolvers();
      onMove = (endsBoard) => {
        if (goal === "board-end" ? endsBoard : moves >= from + goal) reached.resolve(true);
      };
      do playing ??= playInGroup();
      while (!(await Promise.race([reached.promise, playing])));
    },
    finish: () => playing.then(() => pupils),
  };
}

async function expectReport(lesson, expected) {
  const { pupils } = await lesson.report();
  const rowOf = ({ name, score, results }, isDone) => [name, { isDone, score, results }];
  expect(new Map(pupils.map((own) => rowOf(own, own.status === "done")))).toEqual(
    new Map(expected.pupils.map((own) => rowOf(own, own.isDone))),
  );
}

/** Each board that a pupil was given kept its room and its seed, and never went back a move. */
function expectBoardsDealtOnce(heard) {
  const boards = heard.filter(({ kind }) => kind === "board");
  expect(boards.map(({ number }) => number)).toEqual(boards.map((_, index) => index + 1));
  const shown = heard.flatMap(({ snapshot, preview }) => (snapshot ?? preview)?.table ?? []);
  const tables = [...Map.groupBy(shown, ({ id }) => id).values()];
  expect(tables).toHaveLength(boards.length);
  for (const table of tables) {
    expect(new Set(table.map(({ seedHash }) => seedHash)).size).toBe(1);
    const sequences = table.map(({ sequence }) => sequence);
    expect(sequences).toEqual(sequences.toSorted((one, other) => one - other));
  }
}
