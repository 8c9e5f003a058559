import type { Random } from "#engine/random.ts";
import { WORD_LENGTHS } from "../rules/spelling.ts";

/**
 * Six words for a board, from a list with at least two different spellings of each length.
 *
 * Each word gets a ticket that depends only on itself and the draw, and the lowest tickets win. So
 * a list's order does not matter, and a word that has to be taken out of a list changes only the
 * seeds that drew it. Seed links depend on this arithmetic.
 */
export function drawWords(spellings: readonly string[], random: Random): string[] {
  const salt = random.below(2 ** 32);
  const tickets = [...new Set(spellings)]
    .map((text) => ({ text, ticket: ticketOf(text, salt) }))
    .sort((one, other) => one.ticket - other.ticket || (one.text < other.text ? -1 : 1));
  return [...new Set(WORD_LENGTHS)].flatMap((length) =>
    tickets
      .filter(({ text }) => text.length === length)
      .slice(0, WORD_LENGTHS.filter((each) => each === length).length)
      .map(({ text }) => text),
  );
}

/** A multiply-and-shift hash. SHA-256 of thousands of words would keep a phone waiting. */
function ticketOf(text: string, salt: number): number {
  let ticket = salt;
  for (const letter of text) {
    ticket = Math.imul(ticket ^ letter.charCodeAt(0), 0x85ebca6b);
    ticket = Math.imul(ticket ^ (ticket >>> 13), 0xc2b2ae35);
    ticket ^= ticket >>> 16;
  }
  return ticket >>> 0;
}
