import { expect } from "vitest";
import { replay } from "#engine/journal.ts";
import { numberWarmer } from "#games/number-warmer/rules/game.ts";
import { chooseMove } from "#games/number8/bots/medium.ts";
import { number8 } from "#games/number8/rules/game.ts";
import { dealNumber8Table } from "#tests/support/relaxed.ts";
import { post } from "#tests/support/wire.ts";
import { SEED } from "./kills.ts";
import { MoveAudit } from "./move-audit.ts";
import { Player } from "./player.ts";
import { until, untilPasses } from "./until.ts";

/**
 * Starts games of Number Warmer at a site. Hosts connect through the first entry point, and guests
 * through the last.
 */
export async function startCrowd(site, { tables = 4, entryPoints = site.servers } = {}) {
  const crowd = new Crowd(site, numberWarmer, (_view, random) => ({
    guess: 1 + random.below(100),
  }));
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

/** Starts a table of Number 8 for each line-up, which is a number of `people` and of `bots`. */
export async function startNumber8Crowd(site, pace, lineUps) {
  // A Relaxed table deals its next round without asking anyone.
  const isAutomatic = ({ type }) => pace === "relaxed" && type === "ready";
  const crowd = new Crowd(site, number8, chooseMove, isAutomatic);
  const [server] = site.servers;
  for (const { people, bots } of lineUps) {
    const names = ["Ann", "Ben", "Cal", "Dee", "Eve", "Fay"].slice(0, people);
    for (const ticket of await dealNumber8Table(server, names, { pace, bots }))
      crowd.seat(server, ticket);
  }
  await crowd.play();
  return crowd;
}

class Crowd {
  players = [];
  #site;
  #game;
  #chooseMove;
  #seated = 0;

  constructor(site, game, chooseMove, isAutomatic = undefined) {
    this.moveAudit = new MoveAudit(game, isAutomatic);
    this.#site = site;
    this.#game = game;
    this.#chooseMove = chooseMove;
  }

  seat(entryPoint, ticket) {
    const player = new Player(entryPoint, ticket, {
      moveAudit: this.moveAudit,
      chooseMove: this.#chooseMove,
      seed: `${SEED} ${this.#seated++}`,
    });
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

  /** Closes every tab, with any move that it still had to send, and gives the players' tickets. */
  async leave() {
    for (const player of this.players) player.close();
    await this.rest();
    return this.players.splice(0).map(({ ticket }) => ticket);
  }

  /** Resolves once no table waits for a bot. */
  async untilBotsRest(tickets = this.players.map(({ ticket }) => ticket)) {
    await until(async () => (await this.roomsOwedByBots(tickets)).length === 0);
  }

  /**
   * The stored rooms, of those that these tickets lead to, in which a bot has a move to make. At a
   * Relaxed table that includes saying "ready" for the people.
   */
  async roomsOwedByBots(tickets) {
    const ids = [...new Set(tickets.map(({ room }) => room))];
    const rooms = await Promise.all(ids.map((id) => this.#site.room(id)));
    return rooms.filter(({ pace, places, table: { state } }) => {
      const isForAll = pace === "relaxed" && this.#game.acknowledgement?.(state) !== undefined;
      return this.#game.waitingFor(state).some((seat) => isForAll || places[seat].kind === "bot");
    });
  }

  /**
   * Checks that play continues, that all seats come to agree, and that the journal matches what
   * players were told.
   */
  async audit() {
    await this.play();
    await this.rest();
    await this.untilBotsRest();
    const journal = await this.#site.journal();
    this.moveAudit.audit(journal);
    for (const player of this.players) await this.#agrees(player, journal);
  }

  async #agrees(player, journal) {
    const { room, seat } = player.ticket;
    const { places, table } = await this.#site.room(room);
    const { id, sequence, state } = table;
    const lines = journal.filter((line) => line.table === id);
    expect(replay(this.#game, lines).value).toEqual(state);
    await untilPasses(() => {
      expect(player.sees.table).toMatchObject({ id, sequence });
      expect(player.sees.table.view).toEqual(this.#game.view(state, seat));
      expect(player.sees.places.map(({ awayFor }) => awayFor)).toEqual(places.map(() => undefined));
    });
  }

  [Symbol.dispose]() {
    for (const player of this.players) player.close();
  }
}
