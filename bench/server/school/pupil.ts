// A pupil, from typing the class's code to the lesson's end. They know each word from its clue.

import { setTimeout as sleep } from "node:timers/promises";
import type { Millis } from "#engine/game.ts";
import { freshId } from "#engine/random.ts";
import type { ServerMessage, Ticket } from "#engine/room/messages.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { Phase } from "#games/battlewords/lessons/lesson.ts";
import type { PupilLesson } from "#games/battlewords/lessons/responses.ts";
import type { Move } from "#games/battlewords/rules/moves.ts";
import type { View } from "#games/battlewords/rules/view.ts";
import { Latest } from "../latest.ts";
import { Browser, type Line, type Socket } from "./browser.ts";
import { solveClue } from "./list.ts";
import type { Teacher } from "./teacher.ts";

const TAP_CHANCE = 0.4;
const MISSPELLING_CHANCE = 0.25;

/** The rules' answers to a move that was sent before the page heard of a pause or the end. */
const TOO_LATE = ["lesson-paused", "lesson-over"];

export interface PupilSettings {
  readonly line: Line;
  /** The mean time from one move's answer to the next move. */
  readonly gap: Millis;
  /** Notes how long a move took to be answered and shown, and whether it was made. */
  answered(wait: Millis, isMade: boolean): void;
}

interface Board {
  readonly ticket: Ticket;
  readonly socket: Socket;
  readonly table: Latest<TableSnapshot<View>>;
  readonly answers: Latest<ServerMessage>;
}

export class Pupil {
  boardsDealt = 0;
  readonly #settings: PupilSettings;
  readonly #teacher: Teacher;
  readonly #browser: Browser;
  readonly #desk = new Latest<PupilLesson>();
  #id = "";
  #refreshDesk = (): void => {};
  #board?: Board;

  constructor(settings: PupilSettings, teacher: Teacher) {
    this.#settings = settings;
    this.#teacher = teacher;
    this.#browser = new Browser(settings.line);
  }

  /** Types the code on the home page, adds a name, and waits in the lobby. */
  async arrive(name: string): Promise<void> {
    const browser = this.#browser;
    const { code, group } = this.#teacher;
    const gate = (): Promise<unknown> => browser.post("class/gate", { group });
    await browser.post("code/find", { code });
    await browser.post("class/enter", { code });
    await gate();
    await gate();
    const enrolment = { group, name, pictures: ["fox", "owl"] };
    this.#id = (await browser.post<{ pupil: string }>("class/enrol", enrolment)).pupil;
    await gate();
    browser.poll(gate);
    this.#refreshDesk = await browser.follow(
      () => browser.lessons("desk", { group, onScreen: this.#desk.value?.lesson.id }),
      ({ lessons }) => this.#desk.hear(lessons[0] as PupilLesson),
    );
    await this.#askForBoard();
    await browser.post("class/stay", { group });
  }

  /** Resolves once the page has heard of the start, and has drawn a board. */
  async getFirstBoard(): Promise<void> {
    await this.#until("running");
    await this.#askForBoard();
  }

  /** Plays board after board until the page hears of the end. */
  async play(): Promise<void> {
    const { gap, line } = this.#settings;
    while ((await this.#until("running", "ended")).lesson.phase.kind === "running") {
      await sleep(gap * (0.5 + Math.random()), undefined, { signal: line.closing });
      if (this.#desk.value?.lesson.phase.kind !== "running") continue;
      if (this.#board && !this.#board.table.value?.outcome) await this.#move(this.#board);
      else await this.#askForBoard();
    }
    this.#board?.socket.close();
  }

  #until(...kinds: Phase["kind"][]): Promise<PupilLesson> {
    return this.#desk.until(({ lesson }) => kinds.includes(lesson.phase.kind));
  }

  async #askForBoard(): Promise<void> {
    const request = { lesson: this.#teacher.lesson, after: this.#board?.ticket.room };
    const next = await this.#browser.lessons("board", request);
    this.#board?.socket.close();
    this.#board = undefined;
    if (next.kind === "none") return this.#refreshDesk();

    const { ticket } = next;
    const table = new Latest<TableSnapshot<View>>();
    const answers = new Latest<ServerMessage>();
    const hello = { type: "hello", room: ticket.room, token: ticket.token, patches: true } as const;
    const socket = await this.#browser.connect<View>(hello, (message) => {
      if (message.type !== "snapshot") answers.hear(message);
      else if (message.snapshot.table) table.hear(message.snapshot.table);
    });
    await table.until(() => true);
    this.#board = { ticket, socket, table, answers };
    this.boardsDealt = next.number;
  }

  async #move({ socket, table, answers }: Board): Promise<void> {
    const before = table.value as TableSnapshot<View>;
    const move = chooseMove(before.view);
    const id = freshId();
    const sentAt = performance.now();
    const forget =
      move.type === "guess" &&
      this.#teacher.expect({ pupil: this.#id, ...solveClue(before.view.chosen?.clue), ...move });
    socket.send({ type: "move", id, table: before.id, sequence: before.sequence, move });
    const answer = await answers.until((heard) => "id" in heard && heard.id === id);

    if (answer.type === "refused") {
      const { code } = answer.refusal;
      if (!TOO_LATE.includes(code)) this.#settings.line.refused(`${move.type}: ${code}`);
      this.#settings.answered(performance.now() - sentAt, false);
      if (forget) forget();
      return this.#refreshDesk();
    }
    const after = await table.until(({ sequence }) => sequence > before.sequence);
    this.#settings.answered(performance.now() - sentAt, true);
    this.#teacher.noteMove();
    if (after.outcome) this.#refreshDesk();
  }
}

/** Chooses a ring, may tap a few cells, and answers. A wrong answer takes a letter to try again. */
function chooseMove({ board, chosen, rings = [], mayGuess }: View): Move {
  const ring = rings.find(({ id }) => id === chosen?.ring);
  if (!ring || !chosen) return { type: "choose", ring: pick(rings).id };
  if (mayGuess && Math.random() > TAP_CHANCE) {
    const { word } = solveClue(chosen.clue);
    const isWrong = chosen.wrong.length === 0 && Math.random() < MISSPELLING_CHANCE;
    return { type: "guess", text: isWrong ? `${word}e` : word };
  }
  const hidden = board.flatMap((faces, row) =>
    faces.flatMap(({ kind }, col) => (kind === "hidden" ? { row, col } : [])),
  );
  const end = hidden.find(
    ({ row, col }) => ring.kind === "cell" && row === ring.row && col === ring.col,
  );
  return { type: "reveal", cell: !mayGuess && end ? end : pick(hidden) };
}

function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}
