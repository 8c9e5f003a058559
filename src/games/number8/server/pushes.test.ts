import { expect, test, vi } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { standInPushService } from "#tests/support/push-stand-in.ts";
import { allPushes, seatSubscribers } from "#tests/support/push-tables.ts";
import { serveHere } from "#tests/support/wire.ts";
import { findBot, STAND_IN } from "../bots/roster.ts";
import { phase } from "../testing/position.ts";

/** Nearly every hand holds these and can hit the rest away, so a round is a few turns. */
const phases = [phase("c2 c2 c2 c2"), phase("c3 c3")];

test("a Relaxed game has a push for each turn and for its end, and none for a summary", async () => {
  const service = standInPushService();
  const server = await serveHere({ pushStandIn: service.config });
  const players = await seatSubscribers(service, [server], "number8", { phases });
  for (const player of players) await player.hide();
  const random = new Random({ seed: hashText("pushes") });
  const expected = new Map(players.map((player) => [player, []]));

  /** Whoever has the turn, once both have heard of the latest move. */
  function findMover() {
    const [one, other] = players.map(({ socket }) => socket.sees.table);
    if (one.sequence !== other.sequence) return undefined;
    return one.outcome ? "nobody" : players.find(({ ticket }) => one.waitingFor[0] === ticket.seat);
  }

  let last = { mover: players[0], round: players[0].socket.sees.table.view.roundNumber };
  for (;;) {
    const mover = await vi.waitUntil(findMover, { timeout: 15_000, interval: 2 });
    if (mover === "nobody") break;
    const { view } = mover.socket.sees.table;
    // Someone who skips the only other player keeps the turn, and needs no telling.
    if (mover !== last.mover || view.roundNumber !== last.round) {
      await mover.inbox.nth(expected.get(mover).push("your-turn"));
    }
    last = { mover, round: view.roundNumber };
    const { move } = await findBot(STAND_IN)(view, random);
    expect(await mover.socket.play(move)).toMatchObject({ type: "accepted" });
  }
  for (const [player, turns] of expected) {
    expect(await allPushes(player)).toEqual([...turns, "ended"]);
  }
});
