import * as z from "zod/mini";
import { parseJson } from "#engine/json.ts";
import { tidyName } from "#engine/name.ts";
import { accept, type Result } from "#engine/result.ts";
import { mayGuess, type View } from "../../rules/game.ts";
import { HIGHEST, isInRange, LOWEST, parseWholeNumber } from "../../rules/guess.ts";
import { fail } from "./client.ts";
import type { ModelFault } from "./fault.ts";

export interface ModelAnswer {
  readonly guess: number;
  readonly explanation: string;
  readonly banter: string;
}

/**
 * The explanation follows the guess, and is not named `reasoning`, because Anthropic may refuse
 * (and still bill) a request to write out reasoning. Ranges and lengths are checked in
 * `parseAnswer`, since not every service accepts them in a schema.
 */
export const ANSWER_SCHEMA = {
  type: "object",
  properties: {
    guess: { type: "integer" },
    explanation: { type: "string" },
    banter: { type: "string" },
  },
  required: ["guess", "explanation", "banter"],
  additionalProperties: false,
};

export const LONGEST = { explanation: 180, banter: 100 };

/** A service that ignores the schema may put the number in quotes, or leave a field out. */
const looseAnswer = z.object({
  guess: z.union([z.number(), z.string()]),
  explanation: z.catch(z.string(), ""),
  banter: z.catch(z.string(), ""),
});

export function parseAnswer(text: string, view: View): Result<ModelAnswer, ModelFault> {
  const { data } = looseAnswer.safeParse(findJson(text));
  const guess = typeof data?.guess === "string" ? parseWholeNumber(data.guess) : data?.guess;
  if (!data || guess === undefined) return fail("junk");
  if (!isInRange(guess)) {
    const detail = `${guess} is not a whole number from ${LOWEST} to ${HIGHEST}`;
    return fail("illegal-guess", { detail });
  }
  if (!mayGuess(view, guess)) {
    return fail("illegal-guess", { detail: `${guess} has already been guessed` });
  }
  return accept({
    guess,
    explanation: clipLine(data.explanation, LONGEST.explanation),
    banter: clipLine(data.banter, LONGEST.banter),
  });
}

/** Local models may put their thinking before the JSON, and a code fence or prose around it. */
function findJson(text: string): unknown {
  const said = text.replace(/^.*<\/think>/s, "").replace(/<think>.*/s, "");
  return parseJson(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
}

function clipLine(text: string, longest: number): string {
  const line = tidyName(text.replace(/\*\*|`/g, ""));
  if (line.length <= longest) return line.toWellFormed();
  // Ends on a whole word where there is one, and never on half a character.
  return `${line.slice(0, longest - 1).replace(/ \S*$|\p{Surrogate}$/u, "")}…`.toWellFormed();
}
