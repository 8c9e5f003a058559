import * as z from "zod/mini";
import { ticket } from "#engine/messages.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type HeldSeat, keepSeat } from "../saved/seats.ts";

const PATIENCE = 10_000;

const reply = z.union([ticket, z.object({ refusal: z.object({ code: z.string() }) })]);

/** Asks one of a game's routes for a seat, and keeps its ticket in this browser. */
export async function requestSeat(
  game: string,
  route: string,
  body: unknown,
): Promise<Result<HeldSeat>> {
  try {
    const response = await fetch(`/api/${game}/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const answer = reply.parse(await response.json());
    return "refusal" in answer ? refuse(answer.refusal.code) : accept(keepSeat(game, answer));
  } catch {
    return refuse("no-server");
  }
}
