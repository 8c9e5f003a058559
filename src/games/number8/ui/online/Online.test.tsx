import { cleanup, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Hono } from "hono";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Route } from "wouter";
import { makeLiveEnvironment } from "#engine/room/live-environment.ts";
import { Quotas } from "#server/limits/quota.ts";
import { Rooms } from "#server/rooms/rooms.ts";
import { button, dialog, heading, press } from "#tests/support/number8/screens.tsx";
import { MemoryStore } from "#tests/support/test-environment.ts";
import { Standalone } from "#web/game-box.ts";
import { findSeat, forgetSeat } from "#web/saved/seats.ts";
import { layMove } from "../../rules/moves.ts";
import { kit } from "../../server/kit.ts";
import { servedNumber8 } from "../../server/served.ts";
import { cards, position } from "../../testing/position.ts";
import { Number8 } from "../Number8.tsx";
import { Routes } from "../Routes.tsx";

// The real rooms and routes, with no network between them and the page.
const server = vi.hoisted(() => ({}));
vi.mock("#web/room/server-connection.ts", () => ({
  ServerConnection: class {
    constructor(ticket, { receive }) {
      this.line = server.rooms.connect(ticket, receive);
      this.line.then((line) => line ?? receive({ type: "no-seat" }));
    }
    send = async (request) => server.isSilent || (await this.line)?.request(request);
    close = async () => (await this.line)?.close();
  },
}));

beforeEach(() => {
  server.time = 0;
  server.isSilent = false;
  server.store = new MemoryStore();
  const host = makeLiveEnvironment({ store: server.store, report: console.error });
  server.rooms = new Rooms([kit], { ...host, now: () => server.time });
  const app = new Hono().route("/api/number8", servedNumber8.open().routes(server.rooms));
  app.post("/api/player/*", (context) => context.json({ refusal: { code: "no-player" } }, 401));
  const client = { address: "here", limitScale: 1 };
  const visitor = { ...client, quota: new Quotas().of(client) };
  vi.stubGlobal("fetch", (path, { method, body }) =>
    app.fetch({ method, url: `http://rumpus${path}`, text: async () => body }, visitor),
  );
});

function visit(path) {
  cleanup();
  history.replaceState(null, "", path);
  render(<Route path="/number8" nest component={Routes} />);
}

async function sitDown(name, how) {
  const field = await screen.findByRole("textbox", { name: "Your name" });
  await userEvent.clear(field);
  await userEvent.type(field, name);
  await press(how);
}

async function openTable() {
  visit("/number8/online");
  await sitDown("Ann", "Open a table");
  const { pathname } = new URL((await screen.findByRole("textbox", { name: "Link" })).value);
  const [room, invite] = pathname.split("/").slice(-2);
  return { path: pathname, room, invite };
}

/** A guest on another device. */
async function arrive(name, link) {
  const ticket = (await server.rooms.joinByInvite(kit, { name }, link)).value;
  const line = await server.rooms.connect(ticket, () => {});
  onTestFinished(line.close);
  await screen.findByText(name);
  return {
    close: line.close,
    ask: (type, fields = {}) => line.request({ type, id: type, ...fields }),
  };
}

const stored = async ({ room }) => server.store.load(room);
const alert = async () => (await screen.findByRole("alert")).textContent;

test.each([
  ["static", 0],
  ["served", 1],
])("a %s site of its own has %i ways to play online", async (site, ways) => {
  vi.stubEnv("IS_STATIC_SITE", site === "static" ? "true" : undefined);
  render(
    <Standalone value={site}>
      <Number8 />
    </Standalone>,
  );
  await button("Single Player");
  expect(screen.queryAllByRole("button", { name: "Play Online" })).toHaveLength(ways);
});

describe("hosting", () => {
  test("needs a name, and says when there is no server", async () => {
    visit("/number8");
    await press("Play Online");
    await sitDown(" ", "Open a table");
    expect(await alert()).toBe("Type your name first.");
    vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
    await sitDown("Ann", "Open a table");
    await screen.findByText(/server cannot be reached/);
  });

  test("the host seats a bot, sets its level and sends a guest away", async () => {
    const link = await openTable();
    expect(screen.queryByRole("button", { name: "Deal!" })).toBeNull();
    await arrive("Ben", link);
    await press("Add bot");
    expect(within(await dialog("Pick a rival")).queryByText("Lisa")).toBeNull();
    await press(/^Moe/);
    await userEvent.selectOptions(await screen.findByLabelText("Level of Moe"), "Hard");
    await press("Remove Ben", "Remove", "Deal!");
    await heading(/Round 1$/);
    expect((await stored(link)).places).toMatchObject([{ name: "Ann" }, { bot: "hard:moe" }]);
  });

  test("leaving the lobby is asked first, and closes an empty table", async () => {
    const { path } = await openTable();
    await press("Leave the table", "Leave");
    await button("Single Player");
    visit(path);
    expect(await alert()).toBe("This table’s game has finished.");
  });
});

describe("an invitation", () => {
  test("opens as a message delivers it, and offers this browser's own seat too", async () => {
    const { path } = await openTable();
    visit(`/number8/join/${path.split("/join/")[1].toUpperCase()}).`);
    await screen.findByRole("link", { name: "Back to your table" });
    await sitDown("ann", "Take a seat");
    await screen.findByText("Waiting for Ann to deal.");
    expect(screen.getByText("ann (2)").closest("li").textContent).toMatch(/you/i);
  });

  test("that is cut short, or to a full table, says so, unless this browser has a seat there", async () => {
    const link = await openTable();
    for (const name of ["Ben", "Cy", "Dee", "Eve", "Flo"]) await arrive(name, link);
    visit(link.path.slice(0, -4));
    expect(await alert()).toMatch(/cut short/);
    visit(link.path);
    await heading("Your table");
    cleanup();
    forgetSeat({ room: link.room, seat: 0 });
    visit(link.path);
    expect(await alert()).toMatch(/table is full/);
  });

  test("left open until the deal stops offering a seat", async () => {
    const link = await openTable();
    const ben = await arrive("Ben", link);
    await arrive("Cy", link);
    await press("Leave the table", "Leave");
    await button("Single Player");
    visit(link.path);
    await screen.findByText("Cy");
    await ben.ask("start");
    await press("Take a seat");
    await heading("No seat here");
    expect(await alert()).toBe("This table’s game has already begun.");
  });

  test("that cannot be looked up does not say that there is no seat", async () => {
    const { path } = await openTable();
    cleanup();
    localStorage.clear();
    const working = fetch;
    vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
    visit(path);
    await heading("Please hold on");
    vi.stubGlobal("fetch", working);
    await press("Try again");
    await button("Take a seat");
  });

  test("is not a seat's own address, which opens nothing in another browser", async () => {
    await openTable();
    const { pathname } = location;
    cleanup();
    localStorage.clear();
    visit(`${pathname.slice(0, -1)}1`);
    expect(await alert()).toMatch(/has no seat at that table/);
  });
});

describe("at the table", () => {
  test("a player takes a break, comes back, and then leaves a bot in their place", async () => {
    const link = await openTable();
    await arrive("Ben", link);
    await press("Deal!", "Menu", "Take a break");
    await press("A bot is playing for you. I’m back");
    await waitFor(async () => expect((await stored(link)).places[0].standIn).toBeUndefined());
    await press("Menu", "Leave the table", "Leave");
    await button("Single Player");
    expect((await stored(link)).places[0]).toMatchObject({ kind: "bot", tookOver: true });
  });

  test("a bot is offered for someone who stays away on their turn", async () => {
    const link = await openTable();
    const ben = await arrive("Ben", link);
    const cy = await arrive("Cy", link);
    ben.close();
    await press("Deal!");
    await heading(/Round 1$/);
    // A turned-up Skip would have passed Ann's turn to Ben already.
    if ((await stored(link)).table.state.round.turn.seat === 0) {
      await press("Draw a card");
      const { id, sequence, state } = await vi.waitUntil(async () => {
        const { table } = await stored(link);
        return table.sequence > 0 && table;
      });
      const card = state.round.hands[0].find(({ kind }) => kind === "number").id;
      const ann = await server.rooms.connect(findSeat(link.room, 0), () => {});
      await ann.request({
        type: "move",
        id: "throw",
        table: id,
        sequence,
        move: { type: "discard", card },
      });
      ann.close();
    }
    server.time += 20_000;
    await cy.ask("react", { code: "hurry" });
    await press("Keep waiting", "Let a bot play for Ben");
    await waitFor(async () => expect((await stored(link)).places[1].standIn).toBe(true));
  });
});

describe("when Ben wins while Ann is on a break", () => {
  async function watchBenWin() {
    const link = await openTable();
    const ben = await arrive("Ben", link);
    await press("Deal!");
    await heading(/Round 1$/);
    const room = await stored(link);
    const hands = ["B7", "R1 G1 B1 Y1 W R2 G3 B4 R9"];
    const table = {
      ...room.table,
      state: position({ hands, completed: [0, 7], turn: 1, drawn: true }),
    };
    await server.store.commit({ room: { ...room, table, revision: room.revision + 1 } });
    await press("Menu", "Take a break");
    await button(/I’m back$/);
    const move = layMove([cards("R1 G1 B1 Y1 W"), cards("R2 G3 B4")]);
    await ben.ask("move", { table: table.id, sequence: table.sequence, move });
    await heading("Ben wins!");
    return { link, rematch: () => ben.ask("again", { table: table.id }) };
  }

  test.each([/I’m back$/, "Play Again"])(
    "his rematch leaves her the result until %s",
    async (way) => {
      const { link, rematch } = await watchBenWin();
      await rematch();
      await button(/I’m back$/);
      expect(screen.getByRole("heading", { level: 1 }).textContent).toBe("Ben wins!");
      await press(way);
      await heading(/Round 1$/);
      expect((await stored(link)).places[0].standIn).toBeUndefined();
    },
  );

  test("she can go to the main menu though the server has stopped answering", async () => {
    await watchBenWin();
    server.isSilent = true;
    await press("Main Menu");
    await button("Single Player");
  });
});
