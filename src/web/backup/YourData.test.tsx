import { fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { hashText } from "#engine/random.ts";
import { Shelf } from "../game-box.ts";
import { disconnect, STORES, transact, transactUnguarded } from "../saved/database.ts";
import { reloadAfterDeletion } from "../saved/deletion.ts";
import { LocalRoomStore, openChangeChannel } from "../saved/local-room-store.ts";
import { forgetName, recallName, rememberName } from "../saved/player-name.ts";
import { makeSave } from "../saved/save.ts";
import { keepSeat } from "../saved/seats.ts";
import { defineSetting, defineSettingGroup } from "../saved/setting.ts";
import { storageProblems } from "../saved/storage-problems.ts";
import { collection } from "./saved-data.ts";
import { YourData } from "./YourData.tsx";

const GAME = { id: "demo", version: 1 };
const colour = defineSetting("demo:colour", z.enum(["red", "blue"]), "red");
const scores = defineSettingGroup("demo:score", z.int());
const words = defineSetting("demo:words", z.array(z.string()), []);
const savedData = {
  games: [GAME],
  collections: [
    collection("results", scores),
    collection("words", words, {
      unite: (ours, theirs) => [...new Set([...ours, ...theirs])],
      count: ({ length }) => length,
    }),
  ],
};

// The server has no player for this browser. See server-data.test.tsx for one that has.
beforeEach(() => void vi.stubGlobal("fetch", async () => Response.json({})));
afterEach(forgetName);

function room(id, { sequence = 1, outcome = undefined, version = 1 } = {}) {
  const table = { id, version, sequence, state: {}, outcome };
  return {
    format: 1,
    id,
    game: "demo",
    revision: sequence + 1,
    places: [{ kind: "person" }],
    table,
  };
}

const saveGame = (record) =>
  transact(async (transaction) => {
    await transaction.objectStore("rooms").put(makeSave(record), "demo");
    const line = { kind: "opening", table: record.id, sequence: 0, state: {} } as const;
    await transaction.objectStore("journal").put(line, ["demo", 0]);
  });

const savedGame = () => new LocalRoomStore(GAME).current();

async function everything() {
  const stores = await transactUnguarded((transaction) =>
    Promise.all(STORES.map((store) => transaction.objectStore(store).getAll())),
  );
  return { name: recallName(), stores, settings: Object.fromEntries(Object.entries(localStorage)) };
}

function open(load = async () => ({ savedData })) {
  const boxes = [{ loadExtras: load }] as never;
  return render(
    <Shelf value={boxes}>
      <YourData />
    </Shelf>,
  );
}

const press = (name) => fireEvent.click(screen.getByText(name));
const listed = () => screen.getAllByRole("listitem").map((item) => item.textContent);

function choose(content) {
  const file = content instanceof Blob ? content : new File([content], "rumpus.json");
  fireEvent.change(screen.getByLabelText("File to import"), { target: { files: [file] } });
}

async function exported(button = "Export") {
  const made = vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:backup");
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  press(button);
  await screen.findByText(/^Exported as rumpus-\d{4}-\d\d-\d\d\.json/);
  return (made.mock.lastCall[0] as Blob).text();
}

async function importFile(file) {
  choose(file);
  await screen.findByText("Add these?");
  const adds = listed();
  press("Add them");
  await screen.findByText(/^Imported/);
  return adds;
}

/** Exports from a well-used browser, and leaves the page open in a new one. */
async function fromElsewhere() {
  rememberName("Ann");
  colour.set("blue");
  scores.set("a", 40);
  scores.set("b", 30);
  words.set(["kelp", "reef"]);
  keepSeat("demo", { room: "r", seat: 0, token: "secret" });
  localStorage.setItem("rumpus:set-aside:demo:colour:5", "{oops");
  await saveGame(room("theirs"));
  await transact((each) =>
    each.objectStore("set-aside").add({ slot: "demo", at: 5, save: "?", lines: [] }),
  );
  open();
  const [file, there] = [await exported(), await everything()];
  disconnect();
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  forgetName();
  return { file, there };
}

test("an export brings everything to a new browser, and a second import adds nothing", async () => {
  const { file, there } = await fromElsewhere();
  const channel = openChangeChannel("demo");
  const heard = new Promise((resolve) => channel.addEventListener("message", resolve));
  expect(await importFile(file)).toEqual([
    "2 results",
    "2 words to practice",
    "1 saved game",
    "1 online seat",
    "1 setting",
    "Your name",
    "2 unreadable items",
  ]);
  expect(screen.getByRole("status").textContent).toBe("Imported. It is all here now.");
  await heard;
  channel.close();
  const here = await everything();
  expect(here).toMatchObject({ name: "Ann", stores: there.stores });
  const values = ({ settings }) =>
    Object.entries<string>(settings).map(([key, text]) => [key, [...text].sort()]);
  expect(Object.fromEntries(values(here))).toEqual(Object.fromEntries(values(there)));

  choose(file);
  await screen.findByText("Nothing to add");
});

test("an import unites collections, and leaves our name, settings and game in progress", async () => {
  const { file } = await fromElsewhere();
  rememberName("Ben");
  colour.set("red");
  scores.set("b", 31);
  scores.set("c", 50);
  words.set(["reef", "tide"]);
  await saveGame(room("ours"));
  const before = await everything();
  choose(file);
  await screen.findByText(/^1 unfinished game in the file is left out/);
  press("Cancel");
  expect(await everything()).toEqual(before);

  expect(await importFile(file)).toEqual([
    "1 result",
    "1 word to practice",
    "1 online seat",
    "2 unreadable items",
  ]);
  expect(screen.getByRole("status").textContent).toBe(
    "Imported, but not all of it.\nLeft out: 1 result, 1 setting, and your name. This browser keeps its own.\n" +
      "1 unfinished game in the file is left out, because you have one going here. Finish yours, then import again.",
  );
  expect(scores.get().toSorted()).toEqual([31, 40, 50]);
  expect(words.get()).toEqual(["reef", "tide", "kelp"]);
  expect([recallName(), colour.get(), (await savedGame()).id]).toEqual(["Ben", "red", "ours"]);
});

test("a file that differs only in what this browser keeps does not pass for the same", async () => {
  const { file } = await fromElsewhere();
  await importFile(file);
  colour.set("red");
  choose(file);
  const answer = await screen.findByRole("dialog", { name: "Nothing to add" });
  expect(answer.textContent).toContain("Left out: 1 setting.");
  expect(answer.textContent).not.toContain("nothing that this browser lacks");
});

test.each([
  ["an untouched board gives way", room("ours", { sequence: 0 }), room("theirs")],
  ["a finished game gives way", room("ours", { outcome: { winners: [] } }), room("theirs")],
  [
    "a game finished since the export stays finished",
    room("theirs", { sequence: 9, outcome: { winners: [] } }),
    undefined,
  ],
])("%s", async (_, ours, after) => {
  const { file } = await fromElsewhere();
  await saveGame(ours);
  await importFile(file);
  expect(await savedGame()).toEqual(after ?? ours);
});

test("a game begun in another tab while the question is open is not replaced", async () => {
  choose((await fromElsewhere()).file);
  await screen.findByText("Add these?");
  await saveGame(room("ours"));
  press("Add them");
  await screen.findByText(/^Imported/);
  expect((await savedGame()).id).toBe("ours");
});

test("what is unreadable here is exported as set aside, and kept when an import takes its place", async () => {
  const { file } = await fromElsewhere();
  localStorage.setItem("rumpus:demo:colour", "{broken");
  await saveGame(room("ours", { version: 7 }));
  await importFile(file);
  const { settings, stores } = await everything();
  expect(settings["rumpus:set-aside:demo:colour:0"]).toBe("{broken");
  expect(JSON.stringify(stores[2])).toContain("ours");

  localStorage.setItem("rumpus:retired", "1");
  const ours = await exported();
  expect(JSON.parse(ours).setAsideSettings["set-aside:retired:0"]).toBe("1");
  choose(ours);
  await screen.findByText("Nothing to add");
});

test.each([
  ["a byte-order mark and Windows line ends", (file) => `\ufeff${file.replaceAll("\n", "\r\n")}`],
  [
    "a name that is no longer allowed",
    (file) => JSON.stringify({ ...JSON.parse(file), name: "\u2800" }),
  ],
  ["UTF-16", (file) => Buffer.from(`\ufeff${file}`, "utf16le")],
])("%s do no harm", async (_, resave) => {
  expect(await importFile(resave((await fromElsewhere()).file))).toContain("1 saved game");
});

const edited = (edit) => (file) => {
  const json = JSON.parse(file);
  edit(json);
  return JSON.stringify(json);
};
const withSetting = (name, text) =>
  edited((json) => Object.assign(json.settings, { [name]: text }));
const withSave = (save) => edited((json) => Object.assign(json.games.demo, { save }));
const sealed = (json) => ({ format: 1, json, checksum: hashText(json) });

test("a bad file is refused with its cause, and changes nothing", async () => {
  const { file } = await fromElsewhere();
  const before = await everything();
  for (const [spoil, message] of [
    [() => " \n", "is empty"],
    [() => "word,meaning", "not a Rumpus export"],
    [() => '{"version":1}', "not a Rumpus export"],
    [(text) => text.slice(0, 12), "cut short"],
    [(text) => text.slice(0, -20), "cut short"],
    [() => Object.defineProperty(new Blob(), "size", { value: 25e6 + 1 }), "limit of 25 MB"],
    [
      () => Object.assign(new Blob(), { arrayBuffer: () => Promise.reject() }),
      "could not be opened",
    ],
    [edited((json) => Object.assign(json, { version: 3 })), "from a newer release"],
    [edited((json) => Object.assign(json, { games: 3 })), "damaged at “games”"],
    [
      edited((json) => Object.assign(json.setAsideSettings, { sound: "" })),
      "damaged at “setAsideSettings.sound”",
    ],
    [withSetting("demo:colour", '{"format":1,"value":"green"}'), "damaged at “demo:colour”"],
    [withSetting("demo:score:z", '{"format":1,"value":"9"}'), "damaged at “demo:score:z”"],
    [withSetting("demo:colour", '{"format":2}'), "holds “demo:colour”"],
    [withSetting("demo:hat", '{"format":1,"value":1}'), "holds “demo:hat”"],
    [(text) => text.replace("revision", "revisiom"), "damaged at “demo”"],
    [(text) => text.replace("opening", "move"), "damaged at “demo”"],
    [withSave(sealed("{")), "damaged at “demo”"],
    [withSave(sealed('{"format":1}')), "damaged at “demo”"],
    [withSave(sealed('{"format":2}')), "holds “demo”"],
    [withSave(makeSave(room("theirs", { version: 2 }) as never)), "holds “demo”"],
  ] as const) {
    choose(spoil(file));
    expect((await screen.findByText(/Nothing was changed/)).textContent).toContain(message);
  }
  expect(await everything()).toEqual(before);
});

const FULL = new DOMException("No room", "QuotaExceededError");

test.each([1, 5])(
  "running out of room after %i writes leaves things as they were",
  async (room) => {
    const { file } = await fromElsewhere();
    words.set(["tide"]);
    const before = await everything();
    choose(file);
    await screen.findByText("Add these?");
    const real = localStorage;
    let writes = 0;
    function setItem(key, text) {
      if (writes++ === room) throw FULL;
      real.setItem(key, text);
    }
    vi.stubGlobal(
      "localStorage",
      new Proxy(real, { get: (_, key: string) => (key === "setItem" ? setItem : real[key]) }),
    );
    press("Add them");
    await screen.findByText(/^This browser has no room/);
    expect(await everything()).toEqual(before);
  },
);

test("a failed download of a game's code is told", async () => {
  open(() => Promise.reject(new TypeError("Failed to fetch")));
  press("Export");
  expect(await screen.findByText(/could not be downloaded/)).toBeTruthy();
});

test("delete says what goes, offers an export, and lets no open page write anything back", async () => {
  await importFile((await fromElsewhere()).file);
  localStorage.setItem("another-app", "stays");
  const reload = vi.spyOn(location, "reload").mockReturnValue();
  reloadAfterDeletion();
  press("Delete");
  await screen.findByText("Delete everything?");
  expect(listed()).toContain("2 results");
  expect(await exported("Export first")).toContain("kelp");
  fireEvent.click(within(screen.getByRole("dialog")).getByText("Delete everything"));
  await screen.findByText("Everything is deleted");

  colour.set("blue");
  rememberName("Ann");
  await new LocalRoomStore(GAME).commit({ room: room("theirs") as never });
  expect(await everything()).toEqual({
    name: "",
    stores: [[], [], []],
    settings: { "another-app": "stays", "rumpus-deleted": expect.any(String) },
  });
  expect(storageProblems.get()).toEqual([]);

  dispatchEvent(new Event("storage"));
  press("Start afresh");
  await waitFor(() => expect(reload).toHaveBeenCalledTimes(2));
});
