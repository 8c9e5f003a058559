import { expect } from "vitest";

const slotOf = ({ table, sequence }) => `${table} ${sequence}`;
const wordsOf = (move) => `${slotOf(move)}: seat ${move.seat} guessed ${move.guess}`;

/** What players were told, to hold against what the database has. A `sequence` is the move's own. */
export class Ledger {
  #answers = [];
  #shown = new Set();

  /** `answer` is "accepted", or the code of a refusal. */
  answered(move, answer) {
    this.#answers.push({ ...move, answer });
  }

  shown({ id: table, sequence, view }) {
    const last = view.guesses.at(-1);
    if (last) this.#shown.add(wordsOf({ table, sequence, seat: last.seat, guess: last.number }));
  }

  count(answer) {
    return this.#answers.filter((move) => move.answer === answer).length;
  }

  /** Every list of what went wrong must be empty. */
  audit(journal) {
    const stored = new Set(
      journal
        .filter(({ kind }) => kind === "move")
        .map((line) => wordsOf({ ...line, guess: line.move.guess })),
    );
    const accepted = this.#answers.filter(({ answer }) => answer === "accepted");
    // A copy that comes back after the table has moved far on is stale, whatever became of the first.
    const stale = this.#answers.filter(({ answer }) => answer === "stale");
    const explained = new Set([...accepted, ...stale].map(wordsOf));
    expect(accepted.length).toBeGreaterThan(0);
    expect({
      acceptedButLost: accepted.map(wordsOf).filter((move) => !stored.has(move)),
      shownButLost: [...this.#shown.difference(stored)],
      appliedTwiceOrThoughRefused: [...stored.difference(explained)],
      turnsGivenTwice: [...Map.groupBy(accepted, slotOf).values()].filter(
        ({ length }) => length > 1,
      ),
    }).toEqual({
      acceptedButLost: [],
      shownButLost: [],
      appliedTwiceOrThoughRefused: [],
      turnsGivenTwice: [],
    });
  }
}
