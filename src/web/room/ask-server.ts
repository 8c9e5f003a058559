import * as z from "zod/mini";
import { accept, type Result } from "#engine/result.ts";

const PATIENCE = 10_000;

const refused = z.object({
  refusal: z.object({
    code: z.string(),
    data: z.optional(z.record(z.string(), z.union([z.string(), z.number()]))),
  }),
});

/** Posts to one of a game's routes. Never rejects: a server that is not there is a refusal too. */
export async function askServer<Answer extends object>(
  game: string,
  route: string,
  body: unknown,
): Promise<Result<Answer>> {
  try {
    const response = await fetch(`/api/${game}/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const answer = await response.json();
    return response.ok ? accept(answer) : { ok: false, refusal: refused.parse(answer).refusal };
  } catch {
    return { ok: false, refusal: { code: "no-server" } };
  }
}
