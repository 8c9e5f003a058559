import { Hono } from "hono";
import * as z from "zod/mini";
import { playerName } from "#engine/name.ts";
import { freshId } from "#engine/random.ts";
import { invite, ticket } from "#engine/room/messages.ts";
import { chosenPace } from "#engine/room/pace/pace.ts";
import { previewTable } from "#server/http/previews.ts";
import { jsonHandler, nameCheckingHandler } from "#server/http/responses.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import type { RouteContext, ServedGame } from "#server/served-game.ts";
import { label } from "../label.ts";
import { type Options, options } from "../rules/options.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { kit } from "./kit.ts";

const newcomer = z.object({
  name: playerName,
  avatar: z.optional(z.string().check(z.maxLength(32))),
});
const hosting = z.extend(newcomer, {
  keepScore: z._default(z.boolean(), false),
  phases: options.shape.phases,
  twists: options.shape.twists,
  pace: chosenPace,
});
const joining = z.extend(newcomer, invite.shape);

function routes(rooms: Rooms): Hono<RouteContext> {
  return new Hono<RouteContext>()
    .post(
      "/host",
      nameCheckingHandler(hosting, ({ name, avatar, pace, ...terms }, caller) =>
        rooms.create(
          kit,
          { ...caller, name, avatar },
          {
            // There is no undo online, because the other players have already seen the move.
            options: { ...terms, undo: false },
            places: [],
            pace,
            invite: freshId(),
          },
        ),
      ),
    )
    .post(
      "/invitation",
      jsonHandler(invite, (link) => rooms.describeInvite(kit, link)),
    )
    .post(
      "/join",
      nameCheckingHandler(joining, ({ name, avatar, ...link }, caller) =>
        rooms.joinByInvite(kit, { ...caller, name, avatar }, link),
      ),
    )
    .post(
      "/journal",
      jsonHandler(z.omit(ticket, { seat: true }), (seat) => rooms.journal(kit, seat)),
    );
}

export const servedNumber8: ServedGame = {
  id: kit.game.id,
  title: label.title,
  open: () => ({
    kit,
    groupTable: {
      options: { keepScore: false, undo: false } satisfies Options,
      avatars: Object.keys(HABIT_OF),
    },
    preview: async (link) => previewTable(label, link),
    routes,
  }),
};
