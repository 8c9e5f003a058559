import { Hono } from "hono";
import * as z from "zod/mini";
import type { Ticket } from "#engine/messages.ts";
import { playerName } from "#engine/name.ts";
import { freshSeed, Random } from "#engine/random.ts";
import { type Result, refuse } from "#engine/result.ts";
import { limitPerAddress, MOST_NEW_ROOMS } from "#server/limits.ts";
import type { Rooms } from "#server/rooms.ts";
import { answering, type RouteContext, type ServedGame } from "#server/served-game.ts";
import { drawGameId } from "./game-id.ts";
import { kit } from "./kit.ts";

/** For each address, in a minute. */
const MOST_WRONG_IDS = 40;

const newGame = z.object({ name: playerName, tricky: z._default(z.boolean(), false) });
const hosting = z.extend(newGame, { started: z._default(z.boolean(), false) });
const againstAi = z.extend(newGame, { opponent: z.literal("sparky") });
const joining = z.object({ name: playerName, gameId: z.int() });

function routes(rooms: Rooms): Hono<RouteContext> {
  const newRooms = limitPerAddress(MOST_NEW_ROOMS);
  const wrongIds = limitPerAddress(MOST_WRONG_IDS, (response) => response.status === 404);
  return new Hono<RouteContext>()
    .post(
      "/host",
      newRooms,
      answering(hosting, (body) => host(rooms, body)),
    )
    .post(
      "/ai",
      newRooms,
      answering(againstAi, ({ name, tricky, opponent }) => {
        const places = [{ kind: "bot" as const, name: "Sparky", bot: opponent }];
        return rooms.create(kit, { name }, { options: { tricky }, places });
      }),
    )
    .post(
      "/join",
      wrongIds,
      answering(joining, ({ name, gameId }) => rooms.join(kit, { name }, gameId)),
    );
}

/** Two hosts can draw one ID at once. The store takes the first, and the other draws again. */
async function host(
  rooms: Rooms,
  { name, tricky, started }: z.infer<typeof hosting>,
): Promise<Result<Ticket>> {
  const random = new Random({ seed: freshSeed() });
  for (;;) {
    const code = drawGameId(new Set(await rooms.heldCodes(kit)), random);
    if (code === undefined) return refuse("no-free-id");
    const created = await rooms.create(
      kit,
      { name },
      {
        options: { tricky },
        places: [{ kind: "open" }],
        code,
        awaitsStart: !started,
      },
    );
    if (created.ok) return created;
  }
}

export const servedNumberWarmer: ServedGame = { id: kit.game.id, open: () => ({ kit, routes }) };
