import { act, fireEvent, renderHook } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { useInviteDetails } from "./invite.ts";

const LINK = { room: "room", invite: "invite" };
const hostedBy = (name) => ({ places: [{ kind: "person", name }] });
const refusing = (code) => ({ refusal: { code } });

/** What the server says next. Nothing, if it cannot be reached. */
let reply;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "fetch",
    vi.fn(async () => {
      const body = reply;
      if (!body) throw new TypeError("offline");
      return { ok: !body.refusal, json: async () => body };
    }),
  );
});

const wait = (millis) => act(() => vi.advanceTimersByTimeAsync(millis));

async function open(first) {
  reply = first;
  const { result, rerender } = renderHook((joining) => useInviteDetails("race", LINK, joining));
  await wait(0);
  const shown = () => result.current[0].refusal?.code ?? result.current[0].value.places[0].name;
  async function later(next) {
    reply = next;
    await wait(10_000);
    await wait(0);
    return shown();
  }
  return { shown, later, setJoining: rerender };
}

test("an open invitation follows its table until the game begins, and then asks no more", async () => {
  const { later } = await open(hostedBy("Ann"));
  expect(await later(hostedBy("Ben"))).toBe("Ben");
  expect(await later(refusing("table-full"))).toBe("table-full");
  expect(await later(hostedBy("Ben"))).toBe("Ben");
  expect(await later(refusing("table-started"))).toBe("table-started");
  expect(await later(hostedBy("Cy"))).toBe("table-started");
});

test("an outage is told as one, mends by itself, and does not close a good invitation", async () => {
  const { shown, later } = await open(refusing("not-saved"));
  expect(shown()).toBe("server-trouble");
  expect(await later(undefined)).toBe("no-server");
  expect(await later(hostedBy("Ann"))).toBe("Ann");
  expect(await later(undefined)).toBe("Ann");
});

test("a hidden page asks nothing, and catches up as soon as it is seen again", async () => {
  const { shown, later } = await open(hostedBy("Ann"));
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  expect(await later(hostedBy("Ben"))).toBe("Ann");
  hidden.mockReturnValue(false);
  fireEvent(document, new Event("visibilitychange"));
  await wait(0);
  expect(shown()).toBe("Ben");
});

test("a guest who is taking the last seat is not told that it is gone, unless they fail", async () => {
  const { shown, later, setJoining } = await open(hostedBy("Ann"));
  setJoining(true);
  expect(await later(refusing("table-full"))).toBe("Ann");
  setJoining(false);
  await wait(0);
  expect(shown()).toBe("table-full");
});
