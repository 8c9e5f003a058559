import { act, fireEvent, render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { AskPage } from "./AskPage.tsx";
import { OfferPage } from "./OfferPage.tsx";
import { loadText } from "./text/text.ts";
import { YourDevices } from "./YourDevices.tsx";

await loadText("en");

const IPAD = {
  id: "ipad",
  kind: "browser",
  label: { browser: "Safari", system: "iPad" },
  linkedAt: 0,
};
const THIS_ONE = { ...IPAD, id: "this", label: {}, isThisOne: true };

/** Draws a screen against a server that gives these answers, and cannot be reached for any other. */
async function open(element, answers) {
  vi.stubGlobal("fetch", async (url) => {
    const answer = answers[url.replace("/api/", "")];
    if (!answer) throw new TypeError("Failed to fetch");
    return Response.json(answer, { status: answer.refusal ? 409 : 200 });
  });
  await act(async () => render(element));
  return answers;
}

const press = async (name) => fireEvent.click(await screen.findByRole("button", { name }));

test.each([
  ["link-refused", "The other device said no."],
  ["code-expired", "That code’s ten minutes are up."],
  ["no-such-code", /^No device is showing that code/],
])("a code refused as %s gives its reason and a way on", async (code, reason) => {
  await open(<AskPage code="CDFHJK" />, { "link/look": { refusal: { code } } });
  await screen.findByText(reason);
  screen.getByText(/^For a new code/);
  screen.getByRole("textbox", { name: "Enter a code" });
});

test("a browser that drops the cookie is not told that another has used the code", async () => {
  const answers = await open(<AskPage code="CDFHJK" />, {
    "player/overview": {},
    "link/look": { stage: "offered" },
    "link/ask": { stage: "asked" },
  });
  await screen.findByText("Link this device?");
  answers["link/look"] = { refusal: { code: "code-used" } };
  await press("Link this device");
  await screen.findByText(/not keeping Rumpus’s cookie/);
});

test("a question stays on screen while the server is away, and moves on when it is back", async () => {
  const offer = { code: "CDFHJK", stage: "asked", label: IPAD.label, match: 47, brings: 2 };
  const answers = await open(<OfferPage />, { "link/offered": { offer } });
  await screen.findByText("It brings 2 more devices or exported files with it.");
  answers["link/offered"] = undefined;
  await press("Yes, link it");
  await screen.findByText("Reconnecting…");
  screen.getByText("47");
  answers["link/offered"] = { offer: { ...offer, stage: "expired" } };
  await screen.findByRole("button", { name: "Show a new code" });
  expect(screen.queryByRole("alert")).toBeNull();
});

test("an unlinking that the server does not confirm is not called done", async () => {
  const answers = await open(<YourDevices onClose={() => {}} />, {
    "player/devices": { devices: [IPAD, THIS_ONE] },
    "player/unlink": { refusal: { code: "not-saved" } },
  });
  await press("Unlink Safari on iPad");
  await press("Unlink");
  await screen.findByText(/Safari on iPad may still be linked/);

  Object.assign(answers, { "player/unlink": {}, "player/devices": { devices: [THIS_ONE] } });
  await press("Unlink Safari on iPad");
  await press("Unlink");
  await screen.findByText("Unlinked: Safari on iPad.");
  await press("Unlink Unknown browser");
  screen.getByText(/^It is your only one/);
});
