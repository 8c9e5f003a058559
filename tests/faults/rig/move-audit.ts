import { expect } from "vitest";

const slotOf = ({ table, sequence }) => `${table} ${sequence}`;
const describeMove = (move) => `${slotOf(move)}: seat ${move.seat} guessed ${move.guess}`;

/**
 * Records what players were told, to compare with the journal. A `sequence` is the number of the
 * move itself.
 */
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

  /** Fails if a move was lost, applied twice or applied despite a refusal. */
  audit(journal) {
    const stored = new Set(
      journal
        .filter(({ kind }) => kind === "move")
        .map((line) => describeMove({ ...line, guess: line.move.guess })),
    );
    const accepted = this.#answers.filter(({ answer }) => answer === "accepted");
    // A move that is sent again much later is refused as stale, whether or not the first copy was
    // stored.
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
