import type { Context, Handler, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Kit } from "#engine/bot.ts";
import type { Schema } from "#engine/game.ts";
import { parseJson } from "#engine/json.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { Rooms } from "./rooms.ts";

export interface RouteContext {
  Bindings: { readonly address: string };
}

/** All that the server knows of a game. */
export interface ServedGame {
  /** Its pages are served at `/ID`. */
  readonly id: string;
  /** For a game that is played on the server: its rules, and its routes under `/api/ID`. */
  readonly online?: {
    readonly kit: Kit;
    routes(rooms: Rooms): Hono<RouteContext>;
  };
}

const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  malformed: 400,
  "not-your-seat": 403,
  "no-open-seat": 404,
  "no-such-table": 404,
  "no-such-route": 404,
  "too-large": 413,
  "too-many": 429,
  "not-saved": 503,
};

/** Answers with the value, or with `{ refusal }` and a status that fits it. */
export function respond(context: Context, result: Result<object>): Response {
  if (result.ok) return context.json(result.value);
  return context.json({ refusal: result.refusal }, STATUSES[result.refusal.code] ?? 409);
}

/** A route that takes JSON. A body that does not fit is refused, naming the first field at fault. */
export function answering<Body>(
  schema: Schema<Body>,
  answer: (body: Body) => Promise<Result<object>>,
): Handler<RouteContext> {
  return async (context) => {
    const body = schema.safeParse(parseJson(await context.req.text()));
    if (body.success) return respond(context, await answer(body.data));
    const field = body.error.issues[0]?.path.join(".") || "body";
    return respond(context, refuse("malformed", { field }));
  };
}
