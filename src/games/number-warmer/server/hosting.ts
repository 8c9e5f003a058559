import type { Kit } from "#engine/bot.ts";
import { freshId } from "#engine/fresh-id.ts";
import type { Ticket } from "#engine/messages.ts";
import { freshSeed, Random } from "#engine/random.ts";
import { type Result, refuse } from "#engine/result.ts";
import { scaled } from "#server/limits.ts";
import type { Rooms } from "#server/rooms.ts";
import { drawGameId } from "./game-id.ts";

/** For each address. A school's worth, and far too few to use up every ID. */
export const MOST_HELD_IDS = 150;

interface Hosting {
  readonly name: string;
  readonly tricky: boolean;
  readonly started: boolean;
  readonly maker: string;
  readonly limitScale: number;
}

/** Two hosts can draw one ID at once. The store takes the first, and the other draws again. */
export async function host(
  rooms: Rooms,
  kit: Kit,
  { name, tricky, started, maker, limitScale }: Hosting,
): Promise<Result<Ticket>> {
  const random = new Random({ seed: freshSeed() });
  const mostHeld = scaled(MOST_HELD_IDS, limitScale);
  for (;;) {
    if ((await rooms.codesHeldBy(maker)) >= mostHeld) return refuse("too-many-ids");
    const code = drawGameId(new Set(await rooms.heldCodes(kit)), random);
    if (code === undefined) return refuse("no-free-id");
    const created = await rooms.create(
      kit,
      { name },
      {
        options: { tricky },
        places: [{ kind: "open" }],
        code,
        invite: freshId(),
        awaitsStart: !started,
        maker,
      },
    );
    if (created.ok) return created;
  }
}
