import { expect } from "vitest";

const slotOf = ({ table, sequence }) => `${table} ${sequence}`;
const describeMove = (move) => `${slotOf(move)}: seat ${move.seat} guessed ${move.guess}`;

/** What players were told, to hold against what the database has. A `sequence` is the move's own. */
export class MoveAudit {
  #answers = [];
  #shown = new Set();

  /** `answer` is "accepted", or the code of a refusal. */
  answered(move, answer) {
    this.#answers.push({ ...move, answer });
  }

  shown({ id: table, sequence, view }) {
    const last = view.guesses.at(-1);
    if (last)
      this.#shown.add(describeMove({ table, sequence, seat: last.seat, guess: last.number }));
  }

  count(answer) {
    return this.#answers.filter((move) => move.answer === answer).length;
  }

  /** Every list of what went wrong must be empty. */
  audit(journal) {
    const stored = new Set(
      journal
        .filter(({ kind }) => kind === "move")
        .map((line) => describeMove({ ...line, guess: line.move.guess })),
    );
    const accepted = this.#answers.filter(({ answer }) => answer === "accepted");
    // A copy that comes back after the table has moved far on is stale, whatever became of the first.
    const stale = this.#answers.filter(({ answer }) => answer === "stale");
    const explained = new Set([...accepted, ...stale].map(describeMove));
    expect(accepted.length).toBeGreaterThan(0);
    expect({
      acceptedButLost: accepted.map(describeMove).filter((move) => !stored.has(move)),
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
