// A pupil with no browser. Like a page, it waits out a pause and sends again what a kill cut off.

import { expect, vi } from "vitest";
import { cellsOf } from "#games/battlewords/rules/board.ts";
import { storedRoom } from "../../groups.ts";
import { fakeBrowser } from "../../players.ts";
import { openSocket } from "../../wire.ts";
import { isRight } from "./script.ts";

const PATIENTLY = { timeout: 120_000, interval: 100 };

/**
 * `beforeMove` is awaited with the number of moves that the pupil has made, and whether the next
 * ends a board. `readRoom` looks up where the words lie.
 */
export function simulatePupil(server, diary, { beforeMove, whilePaused, readRoom = storedRoom }) {
  const browser = fakeBrowser(server);
  const heard = [];
  let seat;
  let moves = 0;
  let group;
  let lesson;

  async function post(route, body) {
    const answer = await vi.waitFor(() => browser.post(route, body), PATIENTLY);
    expect(answer).toMatchObject({ status: 200 });
    heard.push(answer);
    return answer;
  }
  const readDesk = () => post("battlewords/lessons/desk", { group });
  const askForBoard = (after) => post("battlewords/lessons/board", { lesson, after });

  /** Gives the answer to a message, or nothing if the socket closes first. */
  function exchange(message, isAnswer) {
    const { socket, closed } = seat;
    heard.push(message);
    return new Promise((resolve) => {
      socket.addEventListener("message", ({ data }) => {
        if (isAnswer(JSON.parse(data))) resolve(JSON.parse(data));
      });
      closed.then(() => resolve(undefined));
      socket.send(JSON.stringify(message));
    });
  }

  async function sit({ room, token }) {
    seat = await vi.waitFor(() => openSocket(server), PATIENTLY);
    seat.socket.addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
    const answer = await exchange({ type: "hello", room, token }, () => true);
    if (!answer) return sit({ room, token });
    expect(answer.type).toBe("snapshot");
    return seat;
  }

  async function playMove(ticket, request, endsBoard) {
    await beforeMove(moves++, endsBoard);
    const done = ["accepted"];
    for (;;) {
      const answer = await exchange(request, ({ id }) => id === request.id);
      if (!answer) {
        // The kill may have come between storing the move and answering it.
        done.push("repeated");
        await sit(ticket);
      } else if (answer.refusal?.code === "lesson-paused") await whilePaused();
      else return expect(done).toContain(answer.refusal?.code ?? answer.type);
    }
  }

  /** Meets the first `most` of a board's words, and finishes the board if that is all of them. */
  async function playBoard(ticket, most) {
    let { id: table, sequence } = (await sit(ticket)).sees.table;
    // No pupil is told where a word lies.
    const { words } = (await vi.waitFor(() => readRoom(server, ticket.room), PATIENTLY)).table
      .state;
    const play = (move, endsBoard = false) =>
      playMove(
        ticket,
        {
          type: "move",
          id: crypto.randomUUID(),
          table,
          sequence: sequence++,
          move,
        },
        endsBoard,
      );
    const left = [];
    for (const [ring, word] of words.slice(0, most).entries()) {
      const outcome = diary.next(word.written);
      await play({ type: "choose", ring });
      if (!isRight(outcome) && outcome !== "uncovered") left.push([word.written, outcome]);
      const planned = movesFor(word, outcome, diary.misspell(word.written));
      const clearsBoard = ring === words.length - 1 && left.length === 0;
      for (const move of planned) await play(move, clearsBoard && move === planned.at(-1));
      if (outcome !== "skip") diary.note(word.written, outcome);
    }
    if (most < words.length || left.length === 0) return;
    await play({ type: "give-up" }, true);
    // A word that was passed over is missed only once its board has been given up.
    for (const [word, outcome] of left) if (outcome === "skip") diary.note(word, outcome);
  }

  return {
    diary,
    readDesk,
    heard: () => heard,
    async join(code) {
      ({ group } = await post("class/enter", { code }));
      await post("class/enrol", { group, name: diary.name, pictures: ["fox", "owl"] });
      const [{ lesson: heading }] = (await readDesk()).lessons;
      lesson = heading.id;
      if (heading.phase.kind === "lobby")
        expect(await askForBoard()).toMatchObject({ kind: "none" });
    },
    /** Plays until done, or else for some whole `boards` and then some `words` of the next. */
    async play({ boards = Number.POSITIVE_INFINITY, words = 0 } = {}) {
      let after;
      for (let played = 0; played <= boards; played++) {
        const { ticket } = await askForBoard(after);
        if (!ticket) return;
        await playBoard(ticket, played < boards ? Number.POSITIVE_INFINITY : words);
        seat.socket.close();
        await readDesk();
        after = ticket.room;
      }
    },
  };
}

function movesFor(word, outcome, misspelling) {
  const reveals = cellsOf(word).map((cell) => ({ type: "reveal", cell }));
  const [right, wrong] = [word.written, misspelling].map((text) => ({ type: "guess", text }));
  return {
    known: [right],
    "second-try": [wrong, reveals[0], right],
    "half-shown": [...reveals.slice(Math.floor(reveals.length / 2)), right],
    uncovered: reveals,
    wrong: [wrong],
    skip: [],
  }[outcome];
}
