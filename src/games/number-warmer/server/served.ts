import { Hono } from "hono";
import * as z from "zod/mini";
import { invite } from "#engine/messages.ts";
import { playerName } from "#engine/name.ts";
import { limitPerAddress, MOST_NEW_ROOMS } from "#server/limits.ts";
import type { Rooms } from "#server/rooms.ts";
import { makerAt } from "#server/secret.ts";
import {
  answering,
  type OpenGame,
  type RouteContext,
  type ServedGame,
  type Services,
} from "#server/served-game.ts";
import { botName, LEVELS } from "../opponents.ts";
import { numberWarmer } from "../rules/game.ts";
import { host } from "./hosting.ts";
import { kit } from "./kit.ts";

/** For each address, in a minute. */
const MOST_WRONG_IDS = 40;

const newGame = z.object({ name: playerName, tricky: z._default(z.boolean(), false) });
const hosting = z.extend(newGame, { started: z._default(z.boolean(), false) });
const againstAi = z.extend(newGame, {
  opponent: z.literal("sparky"),
  level: z._default(z.enum(LEVELS), "hard"),
});
const joining = z.object({ name: playerName, gameId: z.int() });
const accepting = z.extend(invite, { name: playerName });

function open({ secret }: Services): OpenGame {
  function routes(rooms: Rooms): Hono<RouteContext> {
    const newRooms = limitPerAddress(MOST_NEW_ROOMS);
    const wrongIds = limitPerAddress(MOST_WRONG_IDS, (response) => response.status === 404);
    return new Hono<RouteContext>()
      .post(
        "/host",
        newRooms,
        answering(hosting, (body, address) =>
          host(rooms, kit, { ...body, maker: makerAt(secret, address) }),
        ),
      )
      .post(
        "/ai",
        newRooms,
        answering(againstAi, ({ name, tricky, opponent, level }, address) => {
          const places = [{ kind: "bot" as const, name: "Sparky", bot: botName(opponent, level) }];
          const maker = makerAt(secret, address);
          return rooms.create(kit, { name }, { options: { tricky }, places, maker });
        }),
      )
      .post(
        "/join",
        wrongIds,
        answering(joining, ({ name, gameId }) => rooms.join(kit, { name }, gameId)),
      )
      .post(
        "/invitation",
        answering(invite, (link) => rooms.invitation(kit, link)),
      )
      .post(
        "/accept",
        answering(accepting, ({ name, ...link }) => rooms.joinByInvite(kit, { name }, link)),
      );
  }
  return { kit, routes };
}

export const servedNumberWarmer: ServedGame = { id: numberWarmer.id, open };
