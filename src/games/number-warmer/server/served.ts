import { Hono } from "hono";
import * as z from "zod/mini";
import { LANGUAGES } from "#engine/language.ts";
import { playerName, storedName } from "#engine/name.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { invite } from "#engine/room/messages.ts";
import { chosenPace } from "#engine/room/pace/pace.ts";
import { previewTable } from "#server/http/previews.ts";
import { jsonHandler, nameCheckingHandler } from "#server/http/responses.ts";
import { type Client, SCHOOL_TABS, UsageCounter } from "#server/limits/limits.ts";
import type { Rooms } from "#server/rooms/rooms.ts";
import { hashAddress } from "#server/secrets.ts";
import type { OpenGame, RouteContext, ServedGame, Services } from "#server/served-game.ts";
import { label } from "../label.ts";
import { LEVELS, makeBotName, OPPONENTS, type Roster } from "../opponents.ts";
import { numberWarmer, type Options } from "../rules/game.ts";
import { Hosting } from "./hosting.ts";
import { makeKit } from "./kit.ts";
import { makeCheckCommand } from "./models/check.ts";
import { openModels } from "./models/models.ts";
import { MODEL_TABLES } from "./models/tables.ts";

/** For each address, in a minute: enough for every pupil in a school to mistype an ID twice. */
const MOST_WRONG_IDS = SCHOOL_TABS;

const newGame = z.object({ name: playerName, tricky: z._default(z.boolean(), false) });
const asHost = z.extend(newGame, { started: z._default(z.boolean(), false), pace: chosenPace });
const againstAi = z.extend(newGame, {
  /** No other person sits at this table, so the name may be blank or left out. */
  name: storedName,
  opponent: z.enum(OPPONENTS),
  level: z._default(z.enum(LEVELS), "hard"),
  language: z._default(z.enum(LANGUAGES), "en"),
});
const joining = z.object({ name: playerName, gameId: z.int() });
const accepting = z.extend(invite, { name: playerName });

function open(services: Services): OpenGame {
  const { secret } = services;
  const models = openModels(services);
  const kit = makeKit(models);

  function routes(rooms: Rooms): Hono<RouteContext> {
    const hosting = new Hosting(rooms, kit);
    const wrongIds = new UsageCounter("minute");

    /** A correct ID is not counted, but past the limit it is refused too, or guessing would work. */
    async function checkId(gameId: number, client: Client): Promise<Result<object>> {
      const isHeld = await rooms.isCodeHeld(kit, gameId);
      const allowed = await wrongIds.use(client, MOST_WRONG_IDS, isHeld ? 0 : 1);
      if (!allowed.ok) return allowed;
      return isHeld ? accept({}) : refuse("no-open-seat");
    }

    return new Hono<RouteContext>()
      .post(
        "/host",
        nameCheckingHandler(asHost, (body, caller) =>
          hosting.host({ ...body, maker: hashAddress(secret, caller.address), caller }),
        ),
      )
      .post("/opponents", async (context) => {
        const availability = await models.availability(hashAddress(secret, context.env.address));
        return context.json({ ...availability, rerouted: models.rerouted } satisfies Roster);
      })
      .post(
        "/ai",
        jsonHandler(againstAi, async ({ name = "", tricky, ...ai }, caller) => {
          const { opponent } = ai;
          const maker = hashAddress(secret, caller.address);
          if (opponent !== "sparky" && (await models.availability(maker))[opponent] !== "ready") {
            return refuse("opponent-unavailable");
          }
          const shown = opponent === "sparky" ? "Sparky" : opponent;
          const places = [{ kind: "bot" as const, name: shown, bot: makeBotName(ai) }];
          return rooms.create(kit, { ...caller, name }, { options: { tricky }, places, maker });
        }),
      )
      .post(
        "/join",
        nameCheckingHandler(joining, async ({ name, gameId }, caller) => {
          const checked = await checkId(gameId, caller);
          return checked.ok ? rooms.join(kit, { ...caller, name }, gameId) : checked;
        }),
      )
      .post(
        "/check-id",
        jsonHandler(z.omit(joining, { name: true }), ({ gameId }, caller) =>
          checkId(gameId, caller),
        ),
      )
      .post(
        "/invitation",
        jsonHandler(invite, (link) => rooms.describeInvite(kit, link)),
      )
      .post(
        "/accept",
        nameCheckingHandler(accepting, ({ name, ...link }, caller) =>
          rooms.joinByInvite(kit, { ...caller, name }, link),
        ),
      );
  }
  return {
    kit,
    groupTable: { options: { tricky: false } satisfies Options },
    preview: async (link) => previewTable(label, link),
    routes,
    stop: models.settled,
  };
}

export const servedNumberWarmer: ServedGame = {
  id: numberWarmer.id,
  title: label.title,
  migrations: [MODEL_TABLES],
  commands: () => [makeCheckCommand()],
  open,
};
