// The sample beside this file is frozen: links that people have already sent must still open.
import { act, render } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { keepSeat } from "#web/saved/seats.ts";
import { App } from "../../src/app/web/App.tsx";
import links from "./links-1.json";

// Each link leads into the site of server-4.sqlite, whose own test has the server's answers.
const CHALLENGE = { id: "KB55WWWN" };
const ASKS = {
  numberWarmerInvitation: { room: "1a2b1a5459c730150bde", invite: "8c6db3e50d28a445aa30" },
  number8Invitation: { room: "1a2b1a54eb10f0e0b71f", invite: "c08927570f2ed6285cca" },
  challenge: CHALLENGE,
  challengeInFull: CHALLENGE,
  daily: { contest: { kind: "daily", date: "2026-03-11" } },
  numberWarmerSeat: { room: "1a2b1a545032671d8c0c", token: "Ben's" },
  number8Seat: { room: "1a2b1a54eb10f0e0b71f", token: "Ben's other" },
};

const asked = vi.hoisted(() => vi.fn());
vi.mock("#web/room/server-connection.ts", () => ({
  ServerConnection: class {
    constructor(ticket) {
      asked(ticket);
    }
    close() {}
  },
}));

beforeEach(() => {
  asked.mockClear();
  vi.stubGlobal(
    "fetch",
    (_path, { body = "{}" } = {}) => new Promise(() => asked(JSON.parse(body))),
  );
  keepSeat("number-warmer", { ...ASKS.numberWarmerSeat, seat: 1 });
  keepSeat("number8", { ...ASKS.number8Seat, seat: 1 });
});

test.each(Object.keys(links))("version 1: the link %s asks for what it names", async (kind) => {
  happyDOM.setURL(links[kind]);
  await act(async () => render(<App />));
  const wanted = expect.objectContaining(ASKS[kind]);
  await vi.waitFor(() => expect(asked).toHaveBeenCalledWith(wanted), 60_000);
});
