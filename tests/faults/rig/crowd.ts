import { expect } from "vitest";
import { replay } from "#engine/journal.ts";
import { numberWarmer } from "#games/number-warmer/rules/game.ts";
import { post } from "#tests/support/wire.ts";
import { MoveAudit } from "./move-audit.ts";
import { Player } from "./player.ts";
import { until, untilPasses } from "./until.ts";

export const SEED = process.env.FAULT_SEED || "rumpus";

/**
 * Starts two-player games at a site. Hosts connect through the first entry point, and guests
 * through the last.
 */
export async function startCrowd(site, { tables = 4, entryPoints = site.servers } = {}) {
  const crowd = new Crowd(site);
  for (let table = 0; table < tables; table++) {
    const [server] = site.servers;
    const host = await post(server, "host", { name: "Ann", tricky: true, started: true });
    const { code } = await site.room(host.room);
    const guest = await post(server, "join", { name: "Ben", gameId: code });
    crowd.seat(entryPoints[0], host);
    crowd.seat(entryPoints.at(-1), guest);
  }
  await crowd.play();
  return crowd;
}

class Crowd {
  moveAudit = new MoveAudit();
  players = [];
  #site;

  constructor(site) {
    this.#site = site;
  }

  seat(entryPoint, ticket) {
    const player = new Player(entryPoint, ticket, this.moveAudit, `${SEED} ${this.players.length}`);
    this.players.push(player);
    return player;
  }

  /**
   * Resolves once every player has had that many more moves accepted. They keep playing afterwards.
   */
  async play(moves = 2) {
    const goals = this.players.map(({ accepted }) => accepted + moves);
    for (const player of this.players) player.start();
    await until(() => this.players.every(({ accepted }, index) => accepted >= goals[index]));
  }

  /** Stops the players, and resolves once every move has been answered. */
  async rest() {
    for (const player of this.players) player.rest();
    await until(() => this.players.every(({ isResting }) => isResting));
  }

  /**
   * Checks that play continues, that all seats come to agree, and that the journal matches what
   * players were told.
   */
  async audit() {
    await this.play();
    await this.rest();
    const journal = await this.#site.journal();
    this.moveAudit.audit(journal);
    for (const player of this.players) await this.#agrees(player, journal);
  }

  async #agrees(player, journal) {
    const { id, sequence, state } = (await this.#site.room(player.ticket.room)).table;
    const lines = journal.filter(({ table }) => table === id);
    expect(replay(numberWarmer, lines).value).toEqual(state);
    await untilPasses(() => {
      expect(player.sees.table).toMatchObject({ id, sequence, view: { guesses: state.guesses } });
      expect(player.sees.places.map(({ awayFor }) => awayFor)).toEqual([undefined, undefined]);
    });
  }

  [Symbol.dispose]() {
    for (const player of this.players) player.close();
  }
}
