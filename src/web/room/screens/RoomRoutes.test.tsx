import { act, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Route, useLocation } from "wouter";
import { Dialog } from "../../controls/Dialog.tsx";
import { NameField } from "../../controls/NameField.tsx";
import { heldSeats, keepSeat } from "../../saved/seats.ts";
import { useSharedText } from "../../text/text.ts";
import { InviteLink, RoomCode } from "./Invite.tsx";
import { Reconnecting } from "./RoomNotice.tsx";
import { RoomRoutes } from "./RoomRoutes.tsx";
import { SeatList } from "./SeatList.tsx";

const [ROOM, INVITE] = ["a".repeat(20), "b".repeat(20)];
const LINK = `/join/${ROOM}/${INVITE}`;
const ANN = { kind: "person", name: "Ann" };

/** The test stands in for the server: `answers` by route, and the open `socket`. */
const server = vi.hoisted(() => ({}));
vi.mock("../server-connection.ts", () => ({
  ServerConnection: class {
    constructor(_ticket, listener) {
      server.socket = listener;
    }
    send = (request) => server.requests.push(request);
    close() {}
  },
}));

beforeEach(() => {
  Object.assign(server, { answers: {}, requests: [], socket: undefined });
  vi.stubGlobal("fetch", async (path, { body }) => {
    const answer = server.answers[path.split("/").at(-1)](JSON.parse(body));
    return Response.json(answer, { status: answer.refusal ? 400 : 200 });
  });
});

/** The least that a game must give. */
const theme = {
  game: "race",
  useText: useSharedText,
  Loading: () => <p>Warming up</p>,
  NoRoomPage: ({ title, isFinal, children }) => (
    <>
      <h1>{title}</h1>
      {children}
      {isFinal && <a href="/race">Race alone</a>}
    </>
  ),
};

function JoinForm({ ownSeats, refusal, onJoin }) {
  const [name, setName] = useState("");
  return (
    <form action={() => onJoin({ name })}>
      {ownSeats}
      <NameField value={name} onChange={setName} />
      <p role="alert">{refusal?.code}</p>
    </form>
  );
}

function Room({ snapshot, online, leave }) {
  const [, navigate] = useLocation();
  return (
    <Dialog title="Race">
      <RoomCode theme={theme} code={snapshot.code} />
      <InviteLink theme={theme} invite={snapshot.invite} />
      <SeatList theme={theme} places={snapshot.places} own={snapshot.seat} picture={() => null} />
      <button type="button" onClick={() => leave().then(() => navigate("~/"))}>
        Leave
      </button>
      {!online && <Reconnecting theme={theme} />}
    </Dialog>
  );
}

async function visit(path) {
  history.replaceState(null, "", `/race${path}`);
  const routes = <RoomRoutes {...{ theme, JoinForm, Room }} joinRoute="join" />;
  await act(async () =>
    render(
      <Route path="/race" nest>
        {routes}
      </Route>,
    ),
  );
}

const hold = (seat) => keepSeat("race", { room: ROOM, seat, token: "token" });
const refusing = (code) => () => ({ refusal: { code } });
const heading = (name) => screen.findByRole("heading", { name });
const press = async (name) => userEvent.click(await screen.findByRole("button", { name }));
const receive = (message) => act(async () => server.socket.receive(message));
const show = (places, more = {}) =>
  receive({ type: "snapshot", snapshot: { seat: 0, places, ...more } });

async function sit() {
  hold(0);
  await visit(`/${ROOM}/0`);
  await screen.findByText("Warming up");
}

describe("an invite link", () => {
  test("takes no seat until a name is given, and then leads to it", async () => {
    server.answers.invitation = () => ({ places: [ANN, { kind: "open" }] });
    server.answers.join = vi.fn(() => ({ room: ROOM, seat: 1, token: "token" }));
    await visit(LINK);
    const field = await screen.findByRole("textbox", { name: "Your name" });
    await userEvent.type(field, " {Enter}");
    await screen.findByText("no-name");
    await userEvent.type(field, "Ben{Enter}");
    await waitFor(() => expect(location.pathname).toBe(`/race/${ROOM}/1`));
    expect(server.answers.join.mock.calls).toEqual([[{ name: "Ben", room: ROOM, invite: INVITE }]]);
  });

  test.each([
    ["table-started", "This invitation cannot be used", "Race alone"],
    ["table-full", "This invitation cannot be used", "Try again"],
    ["not-saved", "This invitation could not be opened just now", "Try again"],
  ])("that is refused with %s says “%s” and offers only “%s”", async (code, title, way) => {
    server.answers.invitation = refusing(code);
    await visit(LINK);
    await heading(title);
    expect(screen.getByText(/^(Race alone|Try again)$/).textContent).toBe(way);
  });

  test("that is used up leads back to this browser's seat", async () => {
    server.answers.invitation = refusing("table-started");
    hold(1);
    await visit(LINK);
    await waitFor(() => expect(location.pathname).toBe(`/race/${ROOM}/1`));
  });

  test("lets a browser that holds two seats choose between them", async () => {
    server.answers.invitation = refusing("table-started");
    for (const seat of [0, 1]) hold(seat);
    await visit(LINK);
    expect(within(await screen.findByRole("navigation")).getAllByRole("link")).toHaveLength(2);
  });
});

describe("a table's code", () => {
  test("leads to the form, and is sent with the name", async () => {
    server.answers.invitation = () => ({ places: [], room: ROOM });
    server.answers.join = vi.fn(() => ({ room: ROOM, seat: 1, token: "token" }));
    await visit("/join/cdf-hjk.");
    await userEvent.type(await screen.findByRole("textbox", { name: "Your name" }), "Ben{Enter}");
    await waitFor(() => expect(location.pathname).toBe(`/race/${ROOM}/1`));
    expect(server.answers.join.mock.calls).toEqual([
      [{ name: "Ben", game: "race", code: "cdf-hjk" }],
    ]);
  });

  test("that is wrong says so, and offers the box for another", async () => {
    server.answers.invitation = refusing("no-such-code");
    await visit("/join/CDFHJK");
    await screen.findByText(/^Nothing has that code/);
    screen.getByRole("textbox", { name: "Enter a code" });
  });

  test("after the deal leads to a seat that the player took on another device", async () => {
    server.answers.invitation = () => ({
      refusal: { code: "table-started", data: { room: ROOM } },
    });
    server.answers.seats = ({ room }) => ({
      seats: [{ game: "race", room, seat: 2, players: [] }],
    });
    await visit("/join/CDFHJK");
    await waitFor(() => expect(location.pathname).toBe(`/race/${ROOM}/2`));
  });
});

describe("a seat", () => {
  test("shows the room's code and link, and who is there", async () => {
    await sit();
    const ben = { kind: "person", name: "Ben", awayFor: 5000 };
    const places = [ANN, ben, { kind: "bot", name: "Moe" }, { kind: "open" }];
    await show(places, { code: 42, invite: INVITE });
    await heading("Who’s playing? 3 of 4");
    expect(screen.getByRole("status", { name: "Game ID" }).textContent).toBe("42");
    expect(screen.getByRole("textbox", { name: "Link" }).value).toContain(`/race${LINK}`);
    const rows = screen.getAllByRole("listitem").map((row) => row.textContent);
    expect(rows).toEqual(["AnnYouHost", "BenAway", "MoeBot"]);
  });

  test("says that a slow server is still being tried, and opens once it answers", async () => {
    await sit();
    await heading("Still trying to reach the server");
    expect(screen.queryByText(/^(Race alone|Try again)$/)).toBeNull();
    await show([ANN]);
    await heading("Race");
  });

  test("tells of a dropped connection only if it lasts, and inside an open dialog", async () => {
    await sit();
    await show([ANN]);
    act(() => server.socket.disconnected());
    expect(screen.queryByRole("alert")).toBeNull();
    const notice = await screen.findByRole("alert");
    expect(notice.textContent).toMatch(/^Reconnecting/);
    expect(notice.parentElement).toBe(screen.getByRole("dialog"));
    await show([ANN]);
    expect(screen.queryByRole("alert")).toBeNull();
  });

  test("that was taken away says so", async () => {
    await sit();
    await show([{ kind: "left", name: "Ann", sentAway: true }]);
    await heading("The host sent you away");
    server.answers.ticket = refusing("not-your-seat");
    await receive({ type: "no-seat" });
    await heading("No seat here");
  });

  test("whose ticket is refused gets one new ticket by the cookie, and no more", async () => {
    server.answers.ticket = vi.fn(() => ({ room: ROOM, seat: 0, token: "new" }));
    await sit();
    const first = server.socket;
    await receive({ type: "no-seat" });
    await waitFor(() => expect(server.socket).not.toBe(first));
    await show([ANN]);
    await heading("Race");
    await receive({ type: "no-seat" });
    await heading("No seat here");
    expect(server.answers.ticket).toHaveBeenCalledOnce();
  });

  test("that is being given up is not called missing, and is forgotten", async () => {
    await sit();
    await show([ANN]);
    await press("Leave");
    await show([{ kind: "left", name: "Ann" }]);
    screen.getByText("Warming up");
    await receive({ type: "accepted", id: server.requests[0].id });
    expect([location.pathname, heldSeats.get()]).toEqual(["/", []]);
  });

  test("can be left though the server has stopped answering, and is then kept", async () => {
    await sit();
    await show([ANN]);
    await press("Leave");
    await waitFor(() => expect(location.pathname).toBe("/"));
    expect(heldSeats.get()).toHaveLength(1);
  });
});
