import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { number8 } from "#games/number8/rules/game.ts";
import { dealRelaxed, playOneTurn } from "#tests/support/relaxed.ts";
import { openSocket } from "#tests/support/wire.ts";
import { DATABASES, emptyDatabase, openSite } from "./rig/site.ts";
import { until } from "./rig/until.ts";

test.concurrent.for(DATABASES)(
  "on %s, bots whose server is killed in their run finish it with nobody connected",
  async (kind) => {
    const servers = kind === "SQLite" ? 1 : 3;
    await using site = await openSite(await emptyDatabase(kind), { servers });
    const [doomed] = site.servers;
    const [ticket] = await dealRelaxed(doomed, ["Ann"], { bots: 5 });
    // While Ann is connected each bot pauses, so the kill comes long before the last has moved.
    const ann = await openSocket(doomed, ticket);
    await playOneTurn(ann);
    const { sequence } = ann.sees.table;
    await until(() => ann.sees.table.sequence > sequence);
    await doomed.kill("SIGKILL");
    const stored = async () => (await site.room(ticket.room)).table;
    expect(number8.waitingFor((await stored()).state)).not.toEqual([0]);

    if (servers === 1) await doomed.relaunch();
    await until(async () => number8.waitingFor((await stored()).state)[0] === 0);
    const [table, journal] = [await stored(), await site.journal()];
    expect(journal).toHaveLength(table.sequence + 1);
    expect(replay(number8, journal).value).toEqual(table.state);
    expect(site.readLog()).not.toMatch(/refused|error/i);
  },
);
