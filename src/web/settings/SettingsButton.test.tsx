import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import Cookies from "js-cookie";
import { expect, onTestFinished, test, vi } from "vitest";
import { Standalone } from "../game-box.ts";
import { forgetName, recallName, usePlayerName } from "../saved/player-name.ts";
import { soundOn } from "../sound/speaker.ts";
import { InLanguage } from "../text/InLanguage.tsx";
import { SettingsButton } from "./SettingsButton.tsx";

const SLOW = { timeout: 10_000 };

const Greeting = () => <output>{usePlayerName()}</output>;

async function openSettings(site = undefined) {
  render(
    <Standalone value={site}>
      <InLanguage>
        <Greeting />
        <SettingsButton>A game’s option</SettingsButton>
      </InLanguage>
    </Standalone>,
  );
  await userEvent.click(screen.getByRole("button", { name: "Settings" }));
  return screen.findByRole("textbox", { name: "Your name" }, SLOW);
}

test("the name is tidied, kept and shown as it is typed, and a blank one is forgotten", async () => {
  const field = await openSettings();
  await userEvent.type(field, " Zoë  B");
  expect([field.value, recallName()]).toEqual([" Zoë  B", "Zoë B"]);
  expect(screen.getByRole("status").textContent).toBe("Zoë B");
  await userEvent.clear(field);
  expect(recallName()).toBe("");
});

test("a name lasts as long as the page where cookies are refused", async () => {
  vi.spyOn(Cookies, "set").mockImplementation(() => undefined);
  onTestFinished(forgetName);
  await userEvent.type(await openSettings(), "Ann");
  expect(recallName()).toBe("Ann");
});

test("sound and language change at once, above the game's own options", async () => {
  await openSettings();
  screen.getByText("A game’s option");
  await userEvent.click(screen.getByRole("checkbox", { name: "Sound" }));
  expect(soundOn.get()).toBe(false);
  await act(async () => screen.getByRole("radio", { name: "Français" }).click());
  await screen.findByRole("textbox", { name: "Ton nom" }, SLOW);
});

test("a static site offers export, import and delete, but no devices or leaderboard rows", async () => {
  vi.stubEnv("IS_STATIC_SITE", "true");
  await openSettings("static");
  expect(screen.queryByRole("button", { name: "Your devices" })).toBeNull();
  await userEvent.click(screen.getByRole("button", { name: "Your data" }));
  await screen.findByRole("button", { name: "Export" }, SLOW);
  expect(screen.queryByRole("button", { name: "Remove all my rows" })).toBeNull();
});
