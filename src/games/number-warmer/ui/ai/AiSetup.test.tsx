import { act, cleanup, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, expect, test, vi } from "vitest";
import { PageLanguage } from "#web/text/language.ts";
import { setLobbyName } from "../lobby.ts";
import { chosenOpponent } from "../settings.ts";
import { AiSetup } from "./AiSetup.tsx";

beforeEach(() => {
  setLobbyName("Ann");
  chosenOpponent.set({ opponent: "sparky", level: "medium" });
});

/** Gives the requests for a game, all of which the server turns down. */
function show(availability, language = "en") {
  const asked = [];
  vi.stubGlobal("fetch", async (path, { body }) => {
    if (path.endsWith("/opponents"))
      return Response.json({ rerouted: [], ...(await availability()) });
    asked.push(JSON.parse(body));
    return Response.json({ refusal: { code: "opponent-unavailable" } }, { status: 409 });
  });
  render(
    <PageLanguage value={language}>
      <AiSetup />
    </PageLanguage>,
  );
  return asked;
}

const radio = (name) => screen.getByRole("radio", { name });
const start = () => userEvent.click(screen.getByRole("button", { name: "START GAME" }));

test("Sparky's level is asked for, and remembered", async () => {
  const asked = show(() => ({ chatty: "no-key", claude: "resting" }));
  await userEvent.click(radio("Easy"));
  await start();
  expect(asked).toMatchObject([{ opponent: "sparky", level: "easy" }]);
  expect(radio("chatty Not on this server").disabled).toBe(true);
  expect(radio("claude Resting for now").disabled).toBe(true);
  cleanup();
  show(() => new Promise(() => {}));
  expect(radio("Easy").checked).toBe(true);
});

test("choosing a model says where the guesses go, and a refusal is explained", async () => {
  const asked = show(() => ({ chatty: "ready", claude: "ready" }));
  await userEvent.click(await screen.findByRole("radio", { name: "claude Anthropic’s model" }));
  expect(screen.queryByText(/go to Anthropic. Nothing else does/)).not.toBeNull();
  await start();
  expect(asked).toMatchObject([{ opponent: "claude" }]);
  expect((await screen.findByRole("alert")).textContent).toContain("cannot play");
});

test("a model at another address is not said to be OpenAI's", async () => {
  show(() => ({ chatty: "ready", claude: "ready", rerouted: ["chatty"] }));
  await userEvent.click(await screen.findByRole("radio", { name: "chatty This site’s model" }));
  expect(screen.queryByText(/go to a service that this site has chosen/)).not.toBeNull();
  expect(document.body.textContent).not.toContain("OpenAI");
});

test("a model is asked to speak the page's language", async () => {
  const asked = await act(async () => show(() => ({ chatty: "ready", claude: "ready" }), "fr"));
  await userEvent.click(await screen.findByRole("radio", { name: "claude Modèle d’Anthropic" }));
  await userEvent.click(screen.getByRole("button", { name: "JOUER" }));
  expect(asked).toMatchObject([{ opponent: "claude", language: "fr" }]);
});

test("last time's model gives way to Sparky if it cannot be reached, and is not forgotten", async () => {
  chosenOpponent.set({ opponent: "chatty", level: "hard" });
  const answer = Promise.withResolvers();
  show(() => answer.promise);
  expect(radio("chatty Checking…").checked).toBe(true);
  answer.reject(new TypeError("Failed to fetch"));
  await screen.findByRole("radio", { name: "chatty Could not be checked" });
  expect([radio(/^Sparky/).checked, chosenOpponent.get().opponent]).toEqual([true, "chatty"]);
});
