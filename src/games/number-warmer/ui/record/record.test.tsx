import { render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { plainEnding, trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { additions } from "#web/backup/merge.ts";
import { EMPTY_COPY } from "#web/copy/copy-file.ts";
import { mergeCopy } from "#web/copy/merge-copy.ts";
import { keyOfSetting } from "#web/saved/peek.ts";
import { makeSetting } from "#web/saved/setting.ts";
import { savedData } from "../saved-data.ts";
import { Lead } from "./Lead.tsx";
import {
  archives,
  countedGames,
  erasedGames,
  eraseRecord,
  MOST_IN_FULL,
  playedGames,
  recordGame,
} from "./played-games.ts";
import { RecordScreen } from "./RecordScreen.tsx";
import { gamesSeen } from "./record-keeping.ts";
import { standingsOf } from "./standings.ts";

const person = (name) => ({ kind: "person", name });
const bot = (name) => ({ kind: "bot", name, bot: name });
const [WON, LOST] = [plainEnding([10, 4, 7]), plainEnding([10, 4])];
const BEGUN = { ...WON, guesses: WON.guesses.slice(0, 1), revealed: undefined };

function tableOf(id, view, more = {}) {
  const { seat, verdict } = view.guesses.at(-1) ?? {};
  const outcome = view.revealed && { winners: verdict === "CORRECT" ? [seat] : [] };
  return { id, view, outcome, ...more };
}

let now = 1000;
function see(other, table, { seat = 0, ...room } = {}) {
  const snapshot = { places: [person("Ann"), other], table, ...room };
  now += 10;
  for (const game of gamesSeen(snapshot, seat, now)) recordGame(game);
}

const standings = () => standingsOf(countedGames(playedGames.get(), archives.get()));
const BEN = person("Ben");

test("a friend is one rival however the name is typed, and nobody is taken for a bot", () => {
  const others = [
    ...["Mary Jo", "maryjo", "MARY JO (2)", "Sparky"].map(person),
    { kind: "left", name: "Mary jo" },
    ...["sparky", "sparky:easy", "claude", "claude:fr"].map(bot),
  ];
  for (const [id, other] of others.entries()) see(other, tableOf(`${id}`, WON));
  expect(standings().map(({ rival, score }) => [rival, score.won])).toEqual([
    [{ kind: "model", model: "claude" }, 2],
    [{ kind: "sparky", level: "easy" }, 1],
    [{ kind: "sparky", level: "hard" }, 1],
    [{ kind: "person", name: "Mary jo" }, 4],
    [{ kind: "person", name: "Sparky" }, 1],
  ]);
});

test("a game is unfinished from one's first guess, and counts once however often it is seen", () => {
  see(BEN, tableOf("a", { ...BEGUN, guesses: [] }));
  expect(standings()).toEqual([]);
  see(BEN, tableOf("a", BEGUN));
  expect(standings()).toMatchObject([{ unfinished: 1, score: { won: 0, lost: 0 } }]);
  for (const view of [WON, WON, BEGUN]) see(BEN, tableOf("a", view));
  expect(standings()).toMatchObject([{ unfinished: 0, score: { won: 1, lost: 0 } }]);
});

test("a game that ended while the player was away counts, although the next has been dealt", () => {
  const previous = { table: tableOf("a", LOST), keptFor: [0] };
  see(BEN, tableOf("b", { ...BEGUN, guesses: [] }), { previous });
  expect(standings()).toMatchObject([{ score: { won: 0, lost: 1 }, unfinished: 0 }]);
});

test("two tabs that play each other each have their own result", () => {
  for (const seat of [0, 1]) see(BEN, tableOf("a", WON), { seat });
  expect(standings()).toMatchObject([
    { rival: { name: "Ann" }, score: { won: 0, lost: 1 }, play: { guesses: 1, slips: 1 } },
    { rival: { name: "Ben" }, score: { won: 1, lost: 0 }, play: { guesses: 2, slips: 0 } },
  ]);
});

/** Enough wins to fill an archive. */
function winMany() {
  const rival = { kind: "person", name: "Ben" };
  for (let at = 0; at < MOST_IN_FULL; at++) {
    playedGames.set(`${at}0`, {
      id: `${at}0`,
      at,
      rival,
      tricky: false,
      result: "won",
      stoodIn: false,
    });
  }
}

test("past the limit the totals stay right, also when old games are seen or imported again", () => {
  winMany();
  const backup = playedGames.get();
  see(BEN, tableOf("last", LOST));
  expect([playedGames.get().length, archives.get().length]).toEqual([200, 1]);
  see(BEN, tableOf("0", WON));
  expect(playedGames.get()).toHaveLength(200);
  expect(standings()).toMatchObject([{ score: { won: MOST_IN_FULL, lost: 1 } }]);
  for (const game of backup) playedGames.set(game.id, game);
  see(BEN, tableOf("one more", LOST));
  expect(standings()).toMatchObject([{ score: { won: MOST_IN_FULL, lost: 2 } }]);
});

test("no game is dropped for an archive that could not be stored", () => {
  winMany();
  const stored = localStorage;
  const setItem = (key, text) => {
    if (key.includes("archive")) throw new DOMException("Full", "QuotaExceededError");
    stored.setItem(key, text);
  };
  vi.stubGlobal(
    "localStorage",
    new Proxy(stored, { get: (_, name) => (name === "setItem" ? setItem : stored[name]) }),
  );
  see(BEN, tableOf("last", LOST));
  expect([playedGames.get().length, archives.get()]).toEqual([MOST_IN_FULL + 1, []]);
});

test("an import takes the ending that another device saw, and never undoes one", () => {
  const [begun, won] = [BEGUN, WON].map((view) => {
    const [game] = gamesSeen({ places: [person("Ann"), BEN], table: tableOf("a", view) }, 0, now++);
    return { ...EMPTY_COPY.data, settings: new Map([[`${playedGames.name}:${game.id}`, game]]) };
  });
  expect(additions(begun, won, savedData).settings).toEqual(won.settings);
  expect(additions(won, begun, savedData).settings.size).toBe(0);
});

/** Two devices that share a copy. Each takes its turn with this page's storage. */
function linkedDevices() {
  let copy = EMPTY_COPY;
  const groups = [playedGames, archives];
  const read = () =>
    new Map([
      ...groups.flatMap(({ name, get }) => get().map((value) => [`${name}:${value.id}`, value])),
      ...(erasedGames.get().length > 0 ? [[erasedGames.name, erasedGames.get()]] : []),
    ]);
  function device() {
    let [settings, baseline] = [new Map(), undefined];
    return {
      use(action) {
        localStorage.clear();
        for (const [name, value] of settings) {
          localStorage.setItem(keyOfSetting(name), makeSetting(value, { version: 1 }));
        }
        const result = action();
        settings = read();
        return result;
      },
      sync() {
        const data = { ...EMPTY_COPY.data, settings };
        const merged = mergeCopy({ data, baseline }, copy, savedData);
        settings = new Map([...settings, ...merged.writes.settings]);
        for (const name of merged.removals) settings.delete(name);
        [copy, baseline] = [merged.copy, { ...merged.baseline, ...merged.unsent }];
      },
    };
  }
  const [phone, tablet] = [device(), device()];
  function settle() {
    for (const each of [phone, tablet, phone]) each.sync();
    const [here, there] = [phone, tablet].map((each) => each.use(standings));
    expect(here).toEqual(there);
    return here;
  }
  return { phone, tablet, settle };
}

test("through the copy, two devices count each game once, and erasing on one erases on both", () => {
  const { phone, tablet, settle } = linkedDevices();
  phone.use(() => see(BEN, tableOf("shared", BEGUN)));
  expect(settle()).toMatchObject([{ unfinished: 1 }]);
  for (const each of [tablet, phone]) each.use(() => see(BEN, tableOf("shared", WON)));
  tablet.use(() => see(BEN, tableOf("own", LOST)));
  expect(settle()).toMatchObject([{ unfinished: 0, score: { won: 1, lost: 1 } }]);

  phone.use(eraseRecord);
  expect(settle()).toEqual([]);
  tablet.use(() => see(BEN, tableOf("own", LOST)));
  expect(settle()).toEqual([]);
});

test("two devices that archive the same games before they next meet count them once", () => {
  const { phone, tablet, settle } = linkedDevices();
  phone.use(winMany);
  settle();
  phone.use(() => see(BEN, tableOf("phone", LOST)));
  tablet.use(() => see(BEN, tableOf("tablet", LOST)));
  expect(settle()).toMatchObject([{ score: { won: MOST_IN_FULL, lost: 2 } }]);
  expect(phone.use(archives.get)).toHaveLength(2);
});

test("an erased game does not come back when its table is opened again", () => {
  see(BEN, tableOf("a", WON));
  eraseRecord();
  see(BEN, tableOf("a", WON));
  expect(standings()).toEqual([]);
});

test.each([
  [[WON, WON, LOST], "You lead Sparky (Hard) 2 to 1."],
  [[LOST], "Sparky (Hard) leads you 1 to 0."],
  [[LOST, WON], "You and Sparky (Hard) are level, 1 to 1."],
  [[BEGUN], ""],
])("the lead is put in words (%#)", (views, words) => {
  for (const [id, view] of views.entries()) see(bot("sparky"), tableOf(`${id}`, view));
  const { container } = render(<Lead rival={{ kind: "sparky", level: "hard" }} />);
  expect(container.textContent).toBe(words);
});

test("the Record screen tells the kinds of game apart, and erases after asking", async () => {
  const claude = bot("claude");
  see(claude, tableOf("a", WON));
  see(claude, tableOf("b", trickyEnding(501)));
  see(claude, tableOf("c", LOST, { standInMoves: [{ seat: 1, sequence: 2 }] }));
  see(claude, tableOf("d", BEGUN));
  render(<RecordScreen onClose={() => {}} />);
  const card = within(screen.getByRole("article", { name: "claude" }));
  const texts = (role) => card.getAllByRole(role).map(({ textContent }) => textContent);
  expect(["definition", "listitem", "paragraph"].map(texts)).toEqual([
    ["1", "0", "1"],
    ["A win", "A draw"],
    [
      "Of these, with a tricky number: won 0, lost 0, drew 1.",
      "Counted apart, as Sparky stood in: won 0, lost 1.",
      "1 unfinished game counts for nobody.",
      "Recent guesses with no slip: 3 of 3.",
    ],
  ]);
  for (const name of ["Erase the record", "Erase"]) {
    await userEvent.click(screen.getByRole("button", { name }));
  }
  expect([screen.queryByRole("article"), standings()]).toEqual([null, []]);
  expect(document.activeElement).toBe(screen.getByRole("heading", { name: "Record" }));
});
