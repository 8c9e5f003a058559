import { expect } from "vitest";

const asSent = (value) => JSON.parse(JSON.stringify(value));

/** Records what the players of one game were told, to compare with the journal. */
export class MoveAudit {
  #game;
  #isAutomatic;
  #answers = [];
  #shown = [];

  /** `isAutomatic` tells the moves that a room makes for its people. */
  constructor(game, isAutomatic = (_move) => false) {
    this.#game = game;
    this.#isAutomatic = isAutomatic;
  }

  /**
   * `sequence` is the table's when the player moved. `answer` is "accepted", the code of a refusal,
   * or "none" if the tab closed first.
   */
  answered({ table, sequence, seat, move }, answer) {
    this.#answers.push({ table, sequence, seat, move: asSent(move), answer });
  }

  shown(seat, { id: table, sequence, seedHash, view }) {
    this.#shown.push({ table, sequence, seat, seedHash, view });
  }

  count(answer) {
    return this.#answers.filter((move) => move.answer === answer).length;
  }

  /**
   * Fails if a move was lost, applied twice or applied despite a refusal, or if anyone was shown a
   * view that the journal does not lead to, such as a hand that was then dealt again.
   */
  audit(journal) {
    const tables = Map.groupBy(journal, ({ table }) => table);
    // A seat cannot have moved since it looked, though others can if several are waited for.
    function lineOf({ table, sequence, seat, move }) {
      const next = tables
        .get(table)
        ?.find((line) => line.sequence > sequence && line.seat === seat);
      return Bun.deepEquals(next?.move, move) ? next : undefined;
    }
    const answeredWith = (...answers) =>
      this.#answers.filter((one) => answers.includes(one.answer));
    const accepted = answeredWith("accepted");
    // A move that is sent again much later is refused as stale, whether or not the first copy was
    // stored.
    const explained = new Set(answeredWith("accepted", "stale", "none").map(lineOf));
    const shown = Map.groupBy(this.#shown, ({ table }) => table);
    // Every table has a seat that was shown it, and only a bot's seat is shown nothing.
    const isByPerson = ({ kind, table, seat, move }) =>
      kind === "move" &&
      !this.#isAutomatic(move) &&
      (shown.get(table)?.some((one) => one.seat === seat) ?? true);
    const states = new Map([...tables].map(([table, lines]) => [table, this.#statesOf(lines)]));
    const isInJournal = ({ table, sequence, seat, view }) => {
      const state = states.get(table)?.[sequence];
      return state && Bun.deepEquals(asSent(this.#game.view(state, seat)), view);
    };

    expect(accepted.length).toBeGreaterThan(0);
    expect({
      acceptedButLost: accepted.filter((move) => !lineOf(move)),
      shownButLost: this.#shown.filter((one) => !isInJournal(one)),
      appliedTwiceOrThoughRefused: journal.filter(
        (line) => isByPerson(line) && !explained.has(line),
      ),
      turnsGivenTwice: [...Map.groupBy(accepted, lineOf).values()].filter(
        ({ length }) => length > 1,
      ),
      seededTwice: [...shown]
        .filter(([, all]) => all.some(({ seedHash }) => seedHash !== all[0].seedHash))
        .map(([table]) => table),
    }).toEqual({
      acceptedButLost: [],
      shownButLost: [],
      appliedTwiceOrThoughRefused: [],
      turnsGivenTwice: [],
      seededTwice: [],
    });
  }

  /** A table's state after each line, by the rules. */
  #statesOf([opening, ...moves]) {
    const states = [opening.state];
    for (const { sequence, seat, move, at } of moves) {
      const played = this.#game.play(states.at(-1), seat, move, at);
      expect([sequence, played.refusal]).toEqual([states.length, undefined]);
      states.push(played.value);
    }
    return states;
  }
}
