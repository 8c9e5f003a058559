import { describe, expect, test } from "vitest";
import { EMPTY_COPY } from "./copy-file.ts";
import { hasChanged, mergeCopy } from "./merge-copy.ts";

const registry = {
  collections: [
    { name: "list", of: "lists", duplicate: (list, suffix) => [suffix, list] },
    { name: "words", of: "words", unite: (ours, theirs) => [...new Set([...ours, ...theirs])] },
    { name: "phases", of: "lists" },
  ],
  wasChosen: ({ id }) => id === "chosen",
};

/** A solo game after so many moves. */
const game = (id, sequence, outcome = undefined) => ({
  room: { id, revision: sequence + 1, places: [{}], table: { id, sequence, outcome } },
  journal: [],
});

/** A copy, and any number of devices that merge with it as a page does. */
function site() {
  const server = { copy: EMPTY_COPY, uploads: 0 };
  function device() {
    const [settings, games] = [new Map(), new Map()];
    const state = { data: { ...EMPTY_COPY.data, settings, games }, replaced: [] };
    return {
      state,
      settings,
      play: (...details) => games.set("solo", game(...details)),
      begin(id) {
        state.replaced.push(games.get("solo").room.id);
        games.set("solo", game(id, 0));
      },
      get room() {
        return games.get("solo").room;
      },
      sync({ isArriving = true, canUpload = true } = {}) {
        const merged = mergeCopy({ ...state, isArriving }, server.copy, registry);
        for (const entry of merged.writes.settings) settings.set(...entry);
        for (const entry of merged.writes.games) games.set(...entry);
        for (const name of merged.removals) settings.delete(name);
        state.baseline = merged.baseline;
        if (!canUpload || Object.keys(merged.unsent).length === 0) return;
        Object.assign(server, { copy: merged.copy, uploads: server.uploads + 1 });
        Object.assign(state, { baseline: { ...merged.baseline, ...merged.unsent }, replaced: [] });
      },
    };
  }
  const [phone, tablet] = [device(), device()];
  /** Syncs until all agree, and checks that a further round uploads nothing. */
  function settle(devices = [phone, tablet]) {
    for (const each of [...devices, ...devices]) each.sync();
    const { uploads } = server;
    for (const each of devices) each.sync();
    expect(server.uploads).toBe(uploads);
    for (const { state } of devices) expect(hasChanged(state.data, state.baseline)).toBe(false);
  }
  return { server, device, phone, tablet, settle };
}

function withList() {
  const made = site();
  made.phone.settings.set("list:a", "kelp");
  made.settle();
  return made;
}

describe("a list", () => {
  test("comes back on an emptied device, which uploads nothing", () => {
    const { server, device } = withList();
    const emptied = device();
    emptied.sync();
    expect([emptied.settings.get("list:a"), server.uploads]).toEqual(["kelp", 1]);
  });

  test("that is edited changes everywhere, also after a failed upload", () => {
    const { phone, tablet, settle } = withList();
    tablet.settings.set("list:a", "coral");
    tablet.sync({ canUpload: false });
    settle();
    expect([...phone.settings, ...tablet.settings]).toEqual(Array(2).fill(["list:a", "coral"]));
  });

  test("that is deleted goes everywhere, until it is imported again", () => {
    const { phone, tablet, device, settle } = withList();
    const newlyLinked = device();
    newlyLinked.settings.set("list:a", "kelp");
    phone.settings.delete("list:a");
    settle([phone, tablet, newlyLinked]);
    expect([phone, tablet, newlyLinked].map(({ settings }) => settings.size)).toEqual([0, 0, 0]);
    tablet.settings.set("list:a", "kelp");
    settle();
    expect(phone.settings.get("list:a")).toBe("kelp");
  });

  test.each([false, true])("deleted on one device and edited on another stays", (isReversed) => {
    const { phone, tablet, settle } = withList();
    phone.settings.delete("list:a");
    tablet.settings.set("list:a", "coral");
    settle(isReversed ? [tablet, phone] : [phone, tablet]);
    expect([phone, tablet].map(({ settings }) => settings.get("list:a"))).toEqual([
      "coral",
      "coral",
    ]);
  });

  test("edited on two devices is kept in both forms", () => {
    const { phone, tablet, settle } = withList();
    phone.settings.set("list:a", "mast");
    tablet.settings.set("list:a", "coral");
    settle();
    expect([...phone.settings.values()].toSorted()).toEqual(["coral", "mast"]);
    expect(tablet.settings).toEqual(phone.settings);
  });

  test("that was damaged is restored, not deleted", () => {
    const { phone, settle } = withList();
    phone.settings.delete("list:a");
    phone.state.setAside = ["set-aside:list:a:17"];
    settle();
    expect(phone.settings.get("list:a")).toBe("kelp");
  });

  test("that the copy has lost is uploaded again", () => {
    const { server, phone } = withList();
    server.copy = EMPTY_COPY;
    phone.sync();
    expect(server.copy.data.settings.get("list:a")).toBe("kelp");
  });
});

test("what an import unites is united, and what it cannot stays on each device", () => {
  const { phone, tablet, settle } = site();
  phone.settings.set("words", ["kelp"]).set("phases", "runs");
  tablet.settings.set("words", ["mast"]).set("phases", "sets");
  settle();
  tablet.settings.set("phases", "more sets");
  settle();
  for (const { settings } of [phone, tablet]) {
    expect(settings.get("words").toSorted()).toEqual(["kelp", "mast"]);
  }
  expect([phone, tablet].map(({ settings }) => settings.get("phases"))).toEqual([
    "runs",
    "more sets",
  ]);
});

test("a preference stays as each device has it, and a new device gets the latest", () => {
  const { phone, tablet, device, settle } = site();
  phone.settings.set("volume", 1);
  settle();
  tablet.settings.set("volume", 0);
  const added = device();
  settle([tablet, phone, added]);
  expect([phone, tablet, added].map(({ settings }) => settings.get("volume"))).toEqual([1, 0, 0]);
});

describe("a saved game", () => {
  function underWay() {
    const made = site();
    made.phone.play("x", 3);
    made.settle();
    return made;
  }

  test("goes on from whichever device is further", () => {
    const { phone, tablet, settle } = underWay();
    phone.play("x", 4);
    tablet.play("x", 6);
    settle();
    expect([phone, tablet].map(({ room }) => room.table.sequence)).toEqual([6, 6]);
  });

  test("that has ended stays ended, under a revision that an open table accepts", () => {
    const { phone, tablet, settle } = underWay();
    phone.play("x", 4, "gave up");
    tablet.play("x", 9);
    settle([tablet, phone]);
    expect([phone, tablet].map(({ room }) => room.table.outcome)).toEqual(["gave up", "gave up"]);
    expect(tablet.room.revision).toBe(11);
  });

  test("that was replaced by a new board does not come back", () => {
    const { phone, tablet, settle } = underWay();
    phone.begin("y");
    settle([tablet, phone]);
    expect([phone.room.id, tablet.room.id]).toEqual(["y", "y"]);
  });

  test("that was replaced elsewhere stays on a device that is playing it", () => {
    const { phone, tablet, settle } = underWay();
    phone.begin("y");
    phone.play("y", 2);
    tablet.play("x", 5);
    settle();
    expect([phone.room.id, tablet.room.id]).toEqual(["y", "x"]);
  });

  test.each([
    ["takes the place of a board dealt unasked", ["dealt", 0], "x"],
    ["leaves a board that was asked for", ["chosen", 0], "chosen"],
    ["leaves a game that has just begun", ["dealt", 1], "dealt"],
    ["leaves a result that is on the screen", ["dealt", 5, "won"], "dealt"],
  ])("on an emptied device %s", (_, own, expected) => {
    const { phone, device, settle } = underWay();
    const emptied = device();
    emptied.play(...own);
    emptied.sync({ isArriving: false });
    expect(emptied.room.id).toBe(expected);
    settle();
    expect(phone.room.id).toBe("x");
  });
});
