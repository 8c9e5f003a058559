import { expect, test, vi } from "vitest";
import { PLAIN_POLICY, PLODDER, person, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { accept } from "../result.ts";
import { Room } from "./room.ts";
import {
  answerWatcher,
  endWatchLink,
  giveWatchLink,
  MOST_WATCHERS,
  tokenForCode,
} from "./watching.ts";

const [ANN, BEN] = [person("Ann", "ann's key"), person("Ben", "ben's key")];
const LINK = { token: "the link's own token", code: "CDFHJK" };
const BY_CODE = tokenForCode(LINK.token);

/** A room with a watch link, on two servers that hear of each other's changes at each `tell`. */
async function watchedRoom({ policy = {}, bot = raceKit.bot, ...plan } = {}) {
  const kit = { ...raceKit, bot, policy: { ...PLAIN_POLICY, ...policy } };
  const environment = testEnvironment();
  const { value: record } = await Room.create(kit, environment, {
    options: { goal: 40 },
    places: [ANN, { kind: "open" }],
    invite: "come in",
    code: 7351,
    ...plan,
  });
  const up = new Set([1, 2]);
  const [room, far] = [1, 2].map((self) => {
    const cluster = { self, isUp: (server) => up.has(server) };
    return new Room(kit, { ...environment, cluster }, record);
  });
  async function tell() {
    for (const each of [room, far]) await each.settled();
    for (const each of [room, far]) await each.refresh();
  }
  await room.amend((before) => accept(giveWatchLink(before, LINK)));
  await tell();
  return { room, far, tell, up };
}

const watch = (room, id, token, quota = undefined) =>
  sit({ connect: (held, send) => room.connect(held, send, { pass: { id, token }, quota }) });
const answer = (room, id, isOurs) => room.amend((before) => answerWatcher(before, id, isOurs));
const names = ({ sees }) => sees.places.map(({ name }) => name);
const standings = ({ sees }) => sees.watch.watchers.map(({ standing }) => standing);

test("a watcher by link is told how to join until the deal, and never the link's code", async () => {
  const { room } = await watchedRoom({ policy: { start: "by-host" }, tableCode: "MNPRTV" });
  const [ann, tv] = [sit(room, 0), watch(room, "tv", LINK.token)];
  expect(tv.sees).toMatchObject({ code: 7351, invite: "come in" });
  await room.join("come in", BEN);
  await ann.ask("start");
  expect(names(tv)).toEqual(["Ann", "Ben"]);
  expect(JSON.stringify(tv.sees)).not.toMatch(/7351|come in|MNPRTV/);
  expect(JSON.stringify(tv.messages)).not.toContain(LINK.code);
  expect(standings(ann)).toEqual(["by-link"]);
});

test("a yes shows names to that screen alone, on any server, also after it comes back", async () => {
  const { room, far, tell } = await watchedRoom({ tableCode: "MNPRTV" });
  const [ann, tv, stranger] = [sit(room, 0), watch(far, "tv", BY_CODE), watch(far, "who", BY_CODE)];
  await tell();
  expect([tv, stranger].map(({ sees }) => sees.watcher.askingAs)).toEqual([1, 2]);
  await answer(room, "tv", true);
  await answer(room, "tv", false);
  await answer(room, "who", false);
  await tell();
  expect(standings(ann)).toEqual(["approved", "declined"]);
  expect(tv.sees).toMatchObject({ invite: "come in", places: [{ name: "Ann" }, {}] });
  expect(JSON.stringify(stranger.messages)).not.toMatch(/Ann|7351|come in|MNPRTV|own token/);

  tv.close();
  await tell();
  expect(standings(ann)).toEqual(["declined"]);
  expect(names(watch(room, "tv", BY_CODE))[0]).toBe("Ann");
});

test.each([
  ["someone who has left", { kind: "left", name: "Ben" }, {}, ""],
  ["a bot that took a person's seat", { ...PLODDER, name: "Ben", tookOver: true }, {}, ""],
  ["a bot that a host may have named", PLODDER, { start: "by-host", host: { seatBots: true } }, ""],
  ["one of the game's own bots", PLODDER, {}, "Plodder"],
])("what an unapproved screen is told of %s", async (_, place, policy, name) => {
  const { room } = await watchedRoom({ places: [ANN, place], policy });
  expect(names(watch(room, "tv", BY_CODE)).slice(0, 2)).toEqual(["", name]);
});

test("ending the link cuts off every server's watchers, and a new one lets none of them back", async () => {
  const { room, far, tell } = await watchedRoom();
  const watchers = [watch(room, "one", LINK.token), watch(far, "two", BY_CODE)];
  await tell();
  await answer(room, "two", true);
  await room.amend((before) => accept(endWatchLink(before, LINK.code)));
  await room.amend((before) => accept(giveWatchLink(before, { token: "new", code: "334466" })));
  await room.amend((before) => accept(endWatchLink(before, LINK.code)));
  await tell();
  await room.join("come in", BEN);
  await tell();

  const ended = { type: "no-watch", refusal: { code: "watch-ended" } };
  for (const { messages } of watchers) expect(messages.at(-1)).toEqual(ended);
  for (const token of [LINK.token, BY_CODE])
    expect(watch(far, "x", token).messages).toEqual([ended]);
  expect(names(watch(far, "two", tokenForCode("new")))).toEqual(["", ""]);
});

test("the limit on watchers holds across servers, even for those who arrive at once", async () => {
  const { room, far, tell } = await watchedRoom();
  const ann = sit(room, 0);
  const crowd = Array.from({ length: MOST_WATCHERS + 3 }, (_, i) =>
    watch(i % 2 ? room : far, `${i}`, LINK.token),
  );
  await tell();
  const refused = crowd.flatMap(({ messages }) => messages.at(-1).refusal?.code ?? []);
  expect(refused).toEqual(Array(3).fill("too-many-watchers"));
  expect(standings(ann)).toHaveLength(MOST_WATCHERS);

  crowd.find(({ messages }) => !messages.at(-1).refusal).close();
  await tell();
  expect(names(watch(room, "late", LINK.token))[0]).toBe("Ann");
});

test("strangers who come and go leave a bounded record, and do not undo an approval", async () => {
  const { room } = await watchedRoom();
  for (let i = 0; i < 40; i++) {
    const screen = watch(room, `${i}`, BY_CODE);
    await answer(room, `${i}`, i === 0);
    screen.close();
  }
  await room.settled();
  expect(room.record.watch.watchers).toHaveLength(12);
  expect(names(watch(room, "0", BY_CODE))[0]).toBe("Ann");
});

test("the watchers of a server that has died are no longer counted", async () => {
  const { room, far, tell, up } = await watchedRoom();
  const ann = sit(room, 0);
  watch(far, "tv", LINK.token);
  await tell();
  expect(standings(ann)).toHaveLength(1);
  up.delete(2);
  await room.runDueWork();
  expect(standings(ann)).toEqual([]);
});

test("a guest who has been sent away is not told the link", async () => {
  const policy = { seats: { fewest: 2, most: 2 }, host: { sendAway: () => true } };
  const { room } = await watchedRoom({ places: [ANN, BEN], policy });
  const [ann, ben] = [sit(room, 0), sit(room, 1)];
  expect(ben.sees.watch).toMatchObject(LINK);
  await ann.ask("send-away");
  expect(ben.sees.watch).toBeUndefined();
});

test("a watcher keeps no bot playing at a Live table, and is charged for no bot's move", async () => {
  const think = vi.fn(raceKit.bot("plodder"));
  const { room } = await watchedRoom({ places: [ANN, PLODDER], bot: () => think });
  const charge = vi.fn();
  const tv = watch(room, "tv", LINK.token, { charge });
  await room.runDueWork();
  await room.settled();
  expect(think).not.toHaveBeenCalled();
  expect(tv.sees.places[0].awayFor).toBe(0);

  sit(room, 0);
  await vi.waitUntil(() => tv.sees.table.sequence === 1);
  expect(charge).not.toHaveBeenCalled();
});
