import { fakeBrowser } from "./players.ts";
import { query } from "./storage.ts";

/** A browser that sends its requests about one group. */
export function inGroup(browser, group, date = "2026-03-11") {
  const ask = (route, body = {}, headers = {}) =>
    browser.post(`group/${route}`, { group, ...body }, headers);
  return Object.assign(browser, { ask, view: () => ask("view", { date }) });
}

/** A family whose first member made it, and whose others came by its link. */
export async function makeFamily(server, names = ["Ann", "Ben"], fields = {}) {
  const [name, ...others] = names;
  const founder = fakeBrowser(server);
  const making = { title: "The Okafors", name, picture: "fox", ...fields };
  const { group } = await founder.post("group/make", making);
  const { code, invite, you } = await inGroup(founder, group).view();
  const family = {
    group,
    code,
    invite,
    members: [Object.assign(founder, { id: you })],
    outsider: (at = server) => inGroup(fakeBrowser(at), group),
    join: (browser, as) =>
      inGroup(browser, group).ask("join", { invite, name: as, picture: "owl" }),
    knock: (browser, as) => browser.post("group/ask", { code, name: as, picture: "cat" }),
  };
  for (const other of others) {
    const browser = family.outsider();
    await family.join(browser, other);
    family.members.push(Object.assign(browser, { id: (await browser.view()).you }));
  }
  return family;
}

/** The first of the players starts it. */
export function deal(game, players, fields = {}) {
  return players[0].ask("start", { game, members: players.map(({ id }) => id), ...fields });
}

export async function storedRoom(server, room) {
  const [{ record }] = await query(server, "SELECT record FROM rooms WHERE id = $1", [room]);
  return JSON.parse(record);
}

/** Plays a room's Number Warmer until one seat has won. Each move has a connection of its own. */
export async function winDuel(players, room, winner) {
  for (;;) {
    const { outcome, state } = (await storedRoom(players[0].server, room)).table;
    if (outcome) return;
    const seat = (state.first + state.guesses.length) % 2;
    const connection = await players[seat].sitAt({ room, seat });
    await connection.guess(seat === winner ? state.mystery : (state.mystery % 100) + 1);
    connection.socket.close();
  }
}
