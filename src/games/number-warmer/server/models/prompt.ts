import type { Language } from "#engine/language.ts";
import type { View } from "../../rules/game.ts";
import { HIGHEST, LOWEST } from "../../rules/guess.ts";
import type { ModelFault } from "./fault.ts";

/** All that a model is told. It is made from a view, which holds no secret and no player's text. */
export interface Prompt {
  readonly rules: string;
  readonly position: string;
}

/**
 * How many guesses the prompt lists. A plain game cannot have more, and older clues say little
 * about a tricky number, which keeps moving.
 */
const MOST_SHOWN = { plain: HIGHEST, tricky: 40 };

const GAME = `You are playing Number Warmer against one opponent.
You take turns to guess a mystery number, a whole number from ${LOWEST} to ${HIGHEST}. Whoever guesses it wins.
Each wrong guess is compared with the guess just before it, whoever made that one. WARMER: it is nearer to the mystery number. COLDER: it is farther. SAME: it is equally far. The first guess gives no such clue. Both players see every clue.`;

const PLAIN = "The mystery number never moves. No number may be guessed twice.";

const TRICKY =
  "The mystery number is tricky: after each wrong guess it steps one up or one down at random, staying in range. Both guesses are measured against where it stands when the new one is made. A number may be guessed again.";

const ANSWER_RULES = `Be quick. Answer with one JSON object and nothing else:
{"guess": your number, "explanation": "one sentence of at most 25 words that tells your opponent how it fits the clues", "banter": "a playful remark to your opponent, of at most 12 words"}
Children read both lines, so keep them kind, clean and simple, in plain text with no Markdown, emoji or links.`;

/** The verdicts' names are those that the pages show. */
const LANGUAGE_RULES: Record<Language, string> = {
  en: "Write both lines in English.",
  es: "Write both lines in Spanish, using tú. For WARMER, COLDER and SAME say CALIENTE, FRÍO and IGUAL.",
  fr: "Write both lines in French, using tu. For WARMER, COLDER and SAME say PLUS CHAUD, PLUS FROID and PAREIL.",
};

/** Given the `fault` in an invalid previous answer, the prompt tells the model what to correct. */
export function makePrompt(view: View, language: Language, fault?: ModelFault): Prompt {
  return {
    rules: [GAME, view.tricky ? TRICKY : PLAIN, ANSWER_RULES, LANGUAGE_RULES[language]].join("\n"),
    position: [...listGuesses(view), "It is your turn.", ...correctionFor(fault)].join("\n"),
  };
}

function listGuesses({ guesses, tricky }: View): string[] {
  if (guesses.length === 0) return ["Nobody has guessed yet."];
  const lines = guesses.map(({ number, verdict }, i) => {
    // Turns alternate, and the next one is the model's.
    const who = (guesses.length - i) % 2 === 0 ? "you" : "opponent";
    return `${who}: ${number} ${verdict}`;
  });
  const shown = lines.slice(-MOST_SHOWN[tricky ? "tricky" : "plain"]);
  const which = shown.length < lines.length ? "The latest guesses" : "The guesses so far";
  return [`${which}, oldest first:`, ...shown];
}

function correctionFor(fault: ModelFault | undefined): string[] {
  switch (fault?.cause) {
    case "illegal-guess":
      return [`Your last answer was not allowed: ${fault.detail}. Choose another number.`];
    case "cut-off":
    case "junk":
      return ["Your last answer could not be read. Give only the JSON object, and keep it short."];
    default:
      return [];
  }
}
